package igroteka.games.queens;

import igroteka.engine.solve.Budget;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;

/**
 * Finds sets of pieces that do not attack each other. Squares that all attack one another hold one piece at most, so
 * sharing the free squares out into such groups shows when too few are left.
 */
final class PeaceSearch {
    private record Demand(long free, int pieces) {}

    private final Range range;
    private final Budget budget;
    private final Set<Demand> hopeless = new HashSet<>();
    private long found;

    PeaceSearch(Range range, Budget budget) {
        this.range = range;
        this.budget = budget;
    }

    /** Shows the visitor one set of so many pieces after another, while it answers true. */
    void visit(long free, int pieces, LongPredicate wantsMore) {
        extend(free, pieces, 0, wantsMore);
    }

    private boolean extend(long free, int pieces, long chosen, LongPredicate wantsMore) {
        if (pieces == 0) {
            found++;
            return wantsMore.test(chosen);
        }
        budget.spend();
        Demand demand = new Demand(free, pieces);
        if (groups(free, Long::lowestOneBit) < pieces
                || groups(free, Long::highestOneBit) < pieces
                || hopeless.contains(demand)) {
            return true;
        }
        long before = found;
        int square = Long.numberOfTrailingZeros(free);
        boolean goOn = extend(free & ~range.from(square), pieces - 1, chosen | 1L << square, wantsMore)
                && extend(free & (free - 1), pieces, chosen, wantsMore);
        if (found == before) {
            hopeless.add(demand);
        }
        return goOn;
    }

    /** Each group starts from the lowest square left, and takes the others in the given order. */
    private int groups(long free, LongUnaryOperator next) {
        int groups = 0;
        for (long rest = free; rest != 0; groups++) {
            long candidates = rest;
            for (long member = Long.lowestOneBit(rest); member != 0; member = next.applyAsLong(candidates)) {
                rest &= ~member;
                candidates &= range.from(Long.numberOfTrailingZeros(member)) & ~member;
            }
        }
        return groups;
    }
}
