package igroteka.ui;

import igroteka.book.Chapter;
import igroteka.progress.DataFolder;
import igroteka.progress.Journal;
import igroteka.progress.JournalCopy;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.ui.kit.Look;
import igroteka.ui.learner.Learners;
import igroteka.ui.learner.NamesView;
import igroteka.ui.learner.ProgressView;
import igroteka.ui.tasks.TaskFilter;
import igroteka.ui.tasks.TasksView;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;

/** Opens the screens about a learner's own work, and does what they ask of the disk. */
final class LearnerScreens implements Learners {
    private final MainWindow window;
    private final DataFolder data;
    private TaskFilter filter = TaskFilter.ALL;

    LearnerScreens(MainWindow window, DataFolder data) {
        this.window = window;
        this.data = data;
    }

    void showTasks() {
        window.closeLayers();
        window.showSheet(window.look().say("learner.tasks"), new TasksView(window, filter, chosen -> filter = chosen));
    }

    @Override
    public void showTasks(Chapter chapter) {
        filter = TaskFilter.ALL.inChapter(Optional.of(chapter));
        showTasks();
    }

    void showProgress() {
        showProgress(List.of());
    }

    private void showProgress(List<Message> news) {
        window.closeLayers();
        Look look = window.look();
        window.showSheet(
                name().map(name -> look.say("learner.progress-of", name)).orElse(look.say("learner.progress")),
                new ProgressView(window, this, news));
    }

    @Override
    public Optional<String> name() {
        return Optional.of(window.learner()).filter(name -> !DataFolder.sameLearner(name, DataFolder.DEFAULT_LEARNER));
    }

    @Override
    public void showNames() {
        Notebook.onDisk(
                data::learners,
                names -> window.drawers().open(new NamesView(window, this, names), Pos.CENTER_RIGHT),
                window::report);
    }

    @Override
    public void choose(String name, boolean withGuestsWork) {
        window.remember();
        Notebook.onDisk(
                () -> {
                    Journal journal = data.journal(name);
                    // If the disk refuses, the learner can still read, and their notebook will say so.
                    BadInput.ignoring(() -> {
                        journal.append(List.of());
                        return withGuestsWork
                                ? journal.merge(
                                        data.journal(DataFolder.DEFAULT_LEARNER).copy())
                                : 0;
                    });
                    return notebook(name);
                },
                window::seat,
                window::report);
    }

    private Notebook notebook(String name) {
        String known = data.learners().stream()
                .filter(other -> DataFolder.sameLearner(other, name))
                .findFirst()
                .orElse(name);
        return new Notebook(data, known, window.book(), window::report);
    }

    @Override
    public void exportTo(Path file) {
        Journal journal = data.journal(window.learner());
        Notebook.onDisk(
                () -> journal.copy().save(file),
                count -> showProgress(List.of(Message.of("progress.exported", file.toString(), count))),
                window::report);
    }

    @Override
    public void importFrom(Path file) {
        record Imported(Notebook notebook, List<Message> report) {}
        String present = window.learner();
        window.remember();
        Notebook.onDisk(
                () -> {
                    JournalCopy copy = JournalCopy.read(file);
                    String owner = copy.owner().orElse(present);
                    int added = data.journal(owner).merge(copy);
                    return new Imported(notebook(owner), copy.report(added));
                },
                imported -> {
                    window.seat(imported.notebook());
                    showProgress(imported.report());
                },
                window::report);
    }
}
