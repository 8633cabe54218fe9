package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shots that strike every one of some targets. The search decides the squares in order, and gives up on a branch when
 * the shots left are fewer than a lower bound.
 */
final class Cover {
    private static final int NODES_A_STEP = 2;
    private static final int MEMO_LIMIT = 150_000;

    private record State(int square, Bits open) {}

    /** For each square, the fewest shots for the open targets that lie wholly from it on. */
    private record Tails(Bits open, List<Integer> fewest) {}

    private final int squares;
    private final List<Bits> targets;
    private final List<Bits> packings;
    private final List<Bits> through;
    private final List<Bits> ending;
    private final AtomicReference<Tails> lastTails = new AtomicReference<>(new Tails(Bits.EMPTY, List.of()));

    /**
     * A packing is a list of targets with no square in common, each of which needs a shot of its own. Given none, the
     * search gets its bound by solving ever longer tails of the board.
     */
    Cover(int squares, List<Bits> targets, List<List<Bits>> packings) {
        this.squares = squares;
        this.targets = targets;
        this.packings =
                packings.stream().map(packing -> those(packing::contains)).toList();
        this.through = IntStream.range(0, squares)
                .mapToObj(square -> those(target -> target.has(square)))
                .toList();
        this.ending = IntStream.range(0, squares)
                .mapToObj(square -> those(target -> target.has(square) && target.next(square + 1) < 0))
                .toList();
    }

    private Bits those(Predicate<Bits> test) {
        return Bits.of(IntStream.range(0, targets.size()).filter(index -> test.test(targets.get(index))));
    }

    /** The targets that the shots leave untouched. */
    Stream<Bits> missed(Bits shots) {
        return targets.stream().filter(target -> !target.meets(shots));
    }

    /** At most so many more shots that finish the job. */
    Optional<Bits> within(Bits shots, int more, Budget budget) {
        return new Search(shots, budget).find(more, 1).stream().findFirst();
    }

    /** Up to {@code wanted} of the smallest sets of further shots that finish the job. */
    List<Bits> smallest(Bits shots, int wanted, Budget budget) {
        Search search = new Search(shots, budget);
        List<Bits> found = List.of();
        for (int more = 0; found.isEmpty(); more++) {
            found = search.find(more, wanted);
        }
        return found;
    }

    private final class Search {
        private final Bits start;
        private final Budget budget;
        private final int[] tails = new int[squares + 1];
        private final Map<State, Integer> tooFew = new HashMap<>();

        Search(Bits shots, Budget budget) {
            this.start = those(target -> !target.meets(shots));
            this.budget = budget;
        }

        List<Bits> find(int shots, int wanted) {
            if (packings.isEmpty() && shots < squares) {
                solveTails();
            }
            List<Bits> found = new ArrayList<>();
            extend(new State(0, start), shots, Bits.EMPTY, found, wanted);
            return found;
        }

        /** A goal asks about one position with limit after limit, so the last answer is kept. */
        private void solveTails() {
            Tails last = Objects.requireNonNull(lastTails.get());
            if (last.open().equals(start)) {
                IntStream.range(0, last.fewest().size())
                        .forEach(i -> tails[i] = last.fewest().get(i));
                return;
            }
            for (int square = squares - 1; square >= 0; square--) {
                int from = square;
                tails[square] = tails[square + 1];
                List<Bits> found = new ArrayList<>();
                Bits open = start.and(those(target -> target.next(0) >= from));
                extend(new State(square, open), tails[square], Bits.EMPTY, found, 1);
                tails[square] += found.isEmpty() ? 1 : 0;
            }
            lastTails.set(new Tails(start, IntStream.of(tails).boxed().toList()));
        }

        private void extend(State state, int left, Bits chosen, List<Bits> found, int wanted) {
            Bits open = state.open();
            if (open.isEmpty()) {
                found.add(chosen);
                return;
            }
            budget.spend(NODES_A_STEP);
            if (left < bound(state) || left <= tooFew.getOrDefault(state, 0)) {
                return;
            }
            int square = state.square();
            int before = found.size();
            if (!open.meets(ending.get(square))) {
                extend(new State(square + 1, open), left, chosen, found, wanted);
            }
            if (found.size() < wanted && open.meets(through.get(square))) {
                extend(
                        new State(square + 1, open.minus(through.get(square))),
                        left - 1,
                        chosen.with(square),
                        found,
                        wanted);
            }
            if (found.size() == before) {
                if (tooFew.size() > MEMO_LIMIT) {
                    tooFew.clear();
                }
                tooFew.put(state, left);
            }
        }

        private int bound(State state) {
            int bound = tails[state.square()];
            for (Bits packing : packings) {
                bound = Math.max(bound, packing.and(state.open()).size());
            }
            return bound;
        }
    }
}
