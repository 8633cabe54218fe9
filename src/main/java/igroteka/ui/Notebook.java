package igroteka.ui;

import igroteka.book.Book;
import igroteka.progress.DataFolder;
import igroteka.progress.Disk;
import igroteka.progress.Entry;
import igroteka.progress.Event;
import igroteka.progress.Journal;
import igroteka.progress.Progress;
import igroteka.text.BadInput;
import igroteka.ui.kit.Look;
import igroteka.ui.reader.Spot;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/**
 * One learner's progress, boards and preferences while they have the window. The disk is written on a thread of its
 * own, in order; what it refuses is tried again with the next event, and the reader is told only once.
 */
final class Notebook {
    private static final int CLOSING_SECONDS = 10;
    private static final ExecutorService DISK = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "disk");
        thread.setDaemon(true);
        return thread;
    });

    private final DataFolder data;
    private final String learner;
    private final Journal journal;
    private final Progress progress;
    private final Preferences preferences;
    private final Consumer<Throwable> warn;
    private final AtomicBoolean warned = new AtomicBoolean();

    /** Belongs to the disk's thread. */
    private final List<Event> unwritten = new ArrayList<>();

    private final List<Runnable> confirmations = new ArrayList<>();
    private int attemptsOnTheirWay;

    /** Reads the learner's files; {@code warn} is called on the window's thread. */
    Notebook(DataFolder data, String learner, Book book, Consumer<Throwable> warn) {
        this.data = data;
        this.learner = DataFolder.checked(learner);
        this.warn = warn;
        journal = data.journal(learner);
        preferences = new Preferences(data.preferences(learner));
        progress = new Progress(journal, book.id(), Clock.systemUTC(), this::write);
        warningOnce(progress::load);
    }

    /** Does some work after all the writing that is under way; its result or failure comes to the window's thread. */
    static <T> void onDisk(Supplier<T> work, Consumer<T> then, Consumer<Throwable> failed) {
        DISK.execute(() -> {
            try {
                T result = work.get();
                Platform.runLater(() -> then.accept(result));
            } catch (RuntimeException | OutOfMemoryError failure) {
                Platform.runLater(() -> failed.accept(failure));
            }
        });
    }

    String learner() {
        return learner;
    }

    Progress progress() {
        return progress;
    }

    Preferences preferences() {
        return preferences;
    }

    private void write(Event event) {
        int attempts = event.entry() instanceof Entry.Tried ? 1 : 0;
        attemptsOnTheirWay += attempts;
        DISK.execute(() -> {
            try {
                unwritten.add(event);
                flush();
            } finally {
                Platform.runLater(() -> arrived(attempts));
            }
        });
    }

    private void flush() {
        if (!unwritten.isEmpty()) {
            warningOnce(() -> {
                journal.append(unwritten);
                unwritten.clear();
            });
        }
    }

    private void arrived(int attempts) {
        attemptsOnTheirWay -= attempts;
        if (attemptsOnTheirWay == 0) {
            List<Runnable> due = List.copyOf(confirmations);
            confirmations.clear();
            due.forEach(Runnable::run);
        }
    }

    void whenSaved(Runnable confirmation) {
        if (attemptsOnTheirWay == 0) {
            confirmation.run();
        } else {
            confirmations.add(confirmation);
        }
    }

    /** Keeps who is reading, how and where. */
    void remember(Look look, Book book, Spot spot) {
        Optional<byte[]> changed = preferences.update(look, book, spot);
        DISK.execute(() -> warningOnce(() -> {
            changed.ifPresent(text -> Disk.replace(data.preferences(learner), text));
            data.rememberLearner(learner);
        }));
    }

    private void warningOnce(Runnable work) {
        try {
            work.run();
        } catch (BadInput refusal) {
            if (!warned.getAndSet(true)) {
                Platform.runLater(() -> warn.accept(new BadInput("learner.read-on", refusal.reason())));
            }
        }
    }

    /** Waits for the disk, though not for ever: a network folder may have gone. */
    void close() {
        CompletableFuture.supplyAsync(
                        () -> {
                            flush();
                            return true;
                        },
                        DISK)
                .completeOnTimeout(false, CLOSING_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
