package igroteka.games.queens;

import igroteka.engine.solve.Budget;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.LongConsumer;

/**
 * Finds the fewest pieces that watch some squares: takes the square that is hardest to watch, and tries each post from
 * which it is seen. Parts of the board that no piece crosses between, such as a bishop's colours, are done apart.
 */
final class GuardSearch {
    private static final int NODES_A_STEP = 2;

    private final Range range;
    private final Budget budget;

    /** The squares, those seen from the fewest posts first. */
    private final int[] hardestFirst;

    /** For some sets of squares, a number of pieces that is known to be too few. */
    private final Map<Long, Integer> tooFew = new HashMap<>();

    GuardSearch(Range range, Budget budget) {
        this.range = range;
        this.budget = budget;
        hardestFirst = Range.bits(range.board()).stream()
                .boxed()
                .sorted(Comparator.comparingInt(square -> Long.bitCount(range.from(square))))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** A smallest set of posts, unless it needs more than {@code most}. */
    OptionalLong fewest(long unwatched, int most) {
        if (unwatched == 0) {
            return OptionalLong.of(0);
        }
        long part = part(unwatched);
        for (int pieces = 1; pieces <= most; pieces++) {
            OptionalLong posts = find(part, pieces);
            if (posts.isPresent()) {
                return fewest(unwatched & ~part, most - pieces).stream()
                        .map(others -> others | posts.getAsLong())
                        .findFirst();
            }
        }
        return OptionalLong.empty();
    }

    void visitFewest(long unwatched, LongConsumer visitor) {
        if (unwatched == 0) {
            visitor.accept(0);
            return;
        }
        long part = part(unwatched);
        int pieces = Long.bitCount(fewest(part, Long.SIZE).orElseThrow());
        visit(part, pieces, 0, 0, posts -> visitFewest(unwatched & ~part, others -> visitor.accept(others | posts)));
    }

    /** Those of the squares that a piece can travel to from the lowest of them. */
    private long part(long squares) {
        long reached = Long.lowestOneBit(squares);
        for (long done = 0; done != reached; ) {
            long next = Long.lowestOneBit(reached & ~done);
            reached |= range.from(Long.numberOfTrailingZeros(next));
            done |= next;
        }
        return reached & squares;
    }

    private OptionalLong find(long unwatched, int pieces) {
        if (unwatched == 0) {
            return OptionalLong.of(0);
        }
        if (pieces <= tooFew.getOrDefault(unwatched, 0) || plainlyTooFew(unwatched, pieces)) {
            return OptionalLong.empty();
        }
        for (long posts = postsForHardest(unwatched); posts != 0; posts &= posts - 1) {
            int post = Long.numberOfTrailingZeros(posts);
            OptionalLong others = find(unwatched & ~range.from(post), pieces - 1);
            if (others.isPresent()) {
                return OptionalLong.of(others.getAsLong() | 1L << post);
            }
        }
        tooFew.put(unwatched, pieces);
        return OptionalLong.empty();
    }

    /** A post that has been tried is barred from then on, so that no set is met twice. */
    private void visit(long unwatched, int pieces, long chosen, long barred, LongConsumer visitor) {
        if (unwatched == 0) {
            visitor.accept(chosen);
        } else if (pieces > 0 && !plainlyTooFew(unwatched, pieces)) {
            long tried = barred;
            for (long posts = postsForHardest(unwatched) & ~barred; posts != 0; posts &= posts - 1) {
                int post = Long.numberOfTrailingZeros(posts);
                tried |= 1L << post;
                visit(unwatched & ~range.from(post), pieces - 1, chosen | 1L << post, tried, visitor);
            }
        }
    }

    private long postsForHardest(long unwatched) {
        int rank = 0;
        while ((unwatched >>> hardestFirst[rank] & 1) == 0) {
            rank++;
        }
        return range.from(hardestFirst[rank]);
    }

    /** Squares with no post in common need a piece each, and no piece watches more than the best placed one. */
    private boolean plainlyTooFew(long unwatched, int pieces) {
        budget.spend(NODES_A_STEP);
        int loners = 0;
        int widest = 0;
        long claimed = 0;
        for (int square : hardestFirst) {
            long seen = range.from(square);
            widest = Math.max(widest, Long.bitCount(seen & unwatched));
            if ((unwatched >>> square & 1) != 0 && (seen & claimed) == 0) {
                claimed |= seen;
                loners++;
            }
        }
        return loners > pieces || widest * pieces < Long.bitCount(unwatched);
    }
}
