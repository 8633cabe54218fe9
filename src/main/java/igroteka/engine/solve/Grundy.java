package igroteka.engine.solve;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Sprague–Grundy values, for games in which both players have the same moves, play always ends, and whoever cannot
 * move loses. A position that falls into independent parts is worth the exclusive or of their values, and is lost for
 * the mover exactly when that is zero. Values are remembered, and any thread may ask.
 *
 * @param <K> a part of a position: a heap, a row, a region
 */
public final class Grundy<K> {
    /** Some tens of megabytes. Past it the memo starts afresh, which costs time and not truth. */
    private static final int MEMO_LIMIT = 300_000;

    private final Function<K, List<List<K>>> options;
    private final Map<K, Integer> memo = new ConcurrentHashMap<>();

    /** {@code options} gives, for each move in a part, the parts that the move leaves of it. */
    public Grundy(Function<K, List<List<K>>> options) {
        this.options = options;
    }

    /** The least number that is not the value of any option. */
    public int of(K part, Budget budget) {
        Integer known = memo.get(part);
        if (known != null) {
            return known;
        }
        BitSet reached = new BitSet();
        for (List<K> option : options.apply(part)) {
            budget.spend();
            reached.set(sum(option, budget));
        }
        if (memo.size() > MEMO_LIMIT) {
            memo.clear();
        }
        int value = reached.nextClearBit(0);
        memo.put(part, value);
        return value;
    }

    /** The value of a position made of these parts. */
    public int sum(List<K> parts, Budget budget) {
        int sum = 0;
        for (K part : parts) {
            sum ^= of(part, budget);
        }
        return sum;
    }

    /** The same as {@link Solved} wants it: a win or a loss for the mover. */
    public Value value(List<K> parts, Budget budget) {
        return Value.of(sum(parts, budget) == 0 ? -1 : 1);
    }
}
