package igroteka.ui.kit;

import igroteka.study.Thinker;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;

/**
 * Thinks off the window's thread. All thinkers share one worker, so a solver's caches need no locks and the window
 * always keeps a core; a cancelled thought is interrupted and gives the worker up at once.
 */
public final class BackgroundThinker implements Thinker {
    /** How long a piece takes to reach its place. */
    public static final Duration GLIDE = Duration.ofMillis(190);

    private static final long STACK_BYTES = 64L << 20;
    private static final Duration PAUSE = Duration.ofMillis(420);
    private static final ExecutorService WORKER = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(null, work, "thinker", STACK_BYTES);
        thread.setDaemon(true);
        thread.setPriority(Thread.NORM_PRIORITY - 1);
        return thread;
    });

    /** The worker prepares for one board at a time, and gives that up for any board's thought. */
    private static Future<?> spareWork = CompletableFuture.completedFuture(true);

    private Future<?> preparation = CompletableFuture.completedFuture(true);
    private Runnable stop = () -> {};
    private long thought;

    @Override
    public <T> void think(Supplier<T> work, Consumer<T> then) {
        cancel();
        spareWork.cancel(true);
        long mine = thought;
        Future<?> running = WORKER.submit(() -> {
            try {
                T result = work.get();
                deliver(mine, () -> then.accept(result));
            } catch (RuntimeException | OutOfMemoryError failure) {
                // A cancelled thought is never delivered; any other failure goes to the window's own handler.
                deliver(mine, () -> {
                    throw failure;
                });
            }
        });
        stop = () -> running.cancel(true);
    }

    /** A failure is not reported, since the thought that needs the work will meet it again. */
    @Override
    public void prepare(Runnable work) {
        if (preparation.isDone()) {
            spareWork.cancel(true);
            preparation = WORKER.submit(work);
            spareWork = preparation;
        }
    }

    private void deliver(long mine, Runnable result) {
        Platform.runLater(() -> {
            if (mine == thought) {
                result.run();
            }
        });
    }

    @Override
    public void pause(Runnable then) {
        pause(Duration.ZERO, then);
    }

    @Override
    public void pause(Duration seen, Runnable then) {
        after(PAUSE.minus(seen), then);
    }

    @Override
    public void settle(Runnable then) {
        after(GLIDE, then);
    }

    private void after(Duration time, Runnable then) {
        cancel();
        long left = time.toMillis();
        if (left <= 0) {
            then.run();
            return;
        }
        PauseTransition wait = new PauseTransition(javafx.util.Duration.millis(left));
        wait.setOnFinished(event -> then.run());
        wait.play();
        stop = wait::stop;
    }

    @Override
    public void cancel() {
        thought++;
        preparation.cancel(true);
        stop.run();
        stop = () -> {};
    }
}
