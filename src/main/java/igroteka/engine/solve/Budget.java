package igroteka.engine.solve;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How much searching is left. It is counted in nodes, so every machine gives the same answer; only opponents and
 * {@code analyse} add a clock. Spending is also where an interrupted thread stops thinking.
 */
public final class Budget {
    private static final int NODES_BETWEEN_CHECKS = 256;
    private static final long NO_DEADLINE = Long.MAX_VALUE;

    private final @Nullable Budget whole;
    private final long deadline;
    private long left;
    private long sinceCheck;

    private Budget(long nodes, long deadline, @Nullable Budget whole) {
        this.left = nodes;
        this.deadline = deadline;
        this.whole = whole;
    }

    public static Budget nodes(long nodes) {
        return new Budget(nodes, NO_DEADLINE, null);
    }

    public static Budget time(Duration time) {
        return new Budget(Long.MAX_VALUE, System.nanoTime() + time.toNanos(), null);
    }

    /** A cap on one piece of work. What it spends is spent from this budget too. */
    public Budget part(long nodes) {
        return new Budget(Math.min(nodes, left), NO_DEADLINE, this);
    }

    public long left() {
        return Math.max(0, left);
    }

    public void spend() {
        spend(1);
    }

    /** A node stands for about a microsecond or two, so a step that is much dearer spends several. */
    public void spend(long nodes) {
        left -= nodes;
        if (whole != null) {
            whole.spend(nodes);
        } else if ((sinceCheck += nodes) >= NODES_BETWEEN_CHECKS) {
            sinceCheck = 0;
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            if (deadline != NO_DEADLINE && System.nanoTime() - deadline > 0) {
                left = -1;
            }
        }
        if (left < 0) {
            throw new Exhausted();
        }
    }

    /** The result of some budgeted work, or nothing if it ran out. */
    public static <T> Optional<T> attempt(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Exhausted e) {
            return Optional.empty();
        }
    }

    /** A search cannot decide. A shortcut throws it too when it knows that no search could. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Exhausted() {
            super(null, null, false, false);
        }
    }
}
