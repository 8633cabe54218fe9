package igroteka.games.seabattle;

import igroteka.engine.solve.Budget;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Shooting that succeeds against every layout that is left. It gives up where they are too many to list. */
final class Gunnery {
    private static final int MEMO_LIMIT = 200_000;
    private static final int NODES_A_STEP = 5;

    private record Problem(Chart chart, int misses) {}

    private final Sea sea;
    private final Budget budget;
    private final Map<Problem, Boolean> sinkable = new HashMap<>();
    private final Map<Chart, OptionalInt> revealing = new HashMap<>();

    Gunnery(Sea sea, Budget budget) {
        this.sea = sea;
        this.budget = budget;
    }

    /** The fewest misses with which the fleet is sure to be sunk, if that is no more than {@code most}. */
    OptionalInt fewestMisses(Knowledge known, int most) {
        return IntStream.rangeClosed(0, most)
                .filter(misses -> sinks(known, misses))
                .findFirst();
    }

    /** A shot after which the fleet can be sunk with no more than so many misses, its own included. */
    OptionalInt shot(Knowledge known, int misses) {
        return worthTrying(known, misses).stream()
                .mapToInt(Integer::intValue)
                .filter(square -> outcomes(known, square).stream()
                        .allMatch(after -> sinks(after, after.chart().misses().has(square) ? misses - 1 : misses)))
                .findFirst();
    }

    /** A safe shot has to be made some time and can only add to what is known, so if there is one no other is tried. */
    private List<Integer> worthTrying(Knowledge known, int misses) {
        known.listed().spendOnPass(budget);
        List<Probe> safe = known.safe().stream().mapToObj(known.chart()::probe).toList();
        if (!safe.isEmpty() || misses == 0) {
            return known.listed().best(safe, budget).map(Probe::square).stream().toList();
        }
        Map<Integer, Integer> risks = new LinkedHashMap<>();
        known.possible().stream().forEach(square -> {
            known.listed().spendOnPass(budget);
            risks.put(square, known.emptyAt(square).size());
        });
        return risks.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean sinks(Knowledge known, int misses) {
        // Every miss at a square that might have held a ship rules out a layout.
        if (known.listed().size() <= misses + 1) {
            return true;
        }
        Problem problem = new Problem(known.chart(), misses);
        Boolean sinks = sinkable.get(problem);
        if (sinks == null) {
            sinks = shot(known, misses).isPresent();
            if (sinkable.size() > MEMO_LIMIT) {
                sinkable.clear();
            }
            sinkable.put(problem, sinks);
        }
        return sinks;
    }

    /** The fewest safe shots that are sure to leave one layout; nothing if safe shots cannot do it. */
    OptionalInt shotsToKnow(Knowledge known) {
        if (known.listed().size() == 1) {
            return OptionalInt.of(0);
        }
        OptionalInt shots = revealing.get(known.chart());
        if (shots == null) {
            shots = known.safe().stream()
                    .flatMap(square -> shotsToKnowAfter(known, square).stream())
                    .min();
            if (revealing.size() > MEMO_LIMIT) {
                revealing.clear();
            }
            revealing.put(known.chart(), shots);
        }
        return shots;
    }

    private OptionalInt shotsToKnowAfter(Knowledge known, int square) {
        int most = 0;
        for (Knowledge after : outcomes(known, square)) {
            OptionalInt shots = shotsToKnow(after);
            if (shots.isEmpty()) {
                return shots;
            }
            most = Math.max(most, shots.getAsInt());
        }
        return OptionalInt.of(most + 1);
    }

    private List<Knowledge> outcomes(Knowledge known, int square) {
        budget.spend(NODES_A_STEP);
        known.listed().spendOnPass(budget);
        return known.outcomes(sea, square);
    }
}
