package igroteka.study;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Where a session's slow work is done. A session has one thought at a time: starting another, or cancelling, drops
 * the result of the last. Results come back on the session's own thread.
 */
public interface Thinker {
    /** Thinks on the caller's thread and never waits; for the command line and for tests. */
    Thinker AT_ONCE = new Thinker() {
        @Override
        public <T> void think(Supplier<T> work, Consumer<T> then) {
            then.accept(work.get());
        }

        @Override
        public void pause(Runnable then) {
            then.run();
        }

        @Override
        public void cancel() {
            // Every thought is over before the call that started it returns.
        }
    };

    <T> void think(Supplier<T> work, Consumer<T> then);

    /** Does work that will make later thoughts quicker, if there is time to spare: any thought interrupts it. */
    default void prepare(Runnable work) {}

    /** Waits until a move has glided to its place, which a search would make jerky on a slow PC. */
    default void settle(Runnable then) {
        then.run();
    }

    /** Waits long enough for a reader to see one move before the next is made. */
    void pause(Runnable then);

    /** Waits out the rest of a pause, for a move that has been in sight for some time already. */
    default void pause(Duration seen, Runnable then) {
        pause(then);
    }

    void cancel();
}
