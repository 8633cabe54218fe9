package igroteka.benchmark;

import igroteka.authoring.Generator;
import igroteka.catalogue.Catalogue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How long a reader waits for a new exercise. */
final class GeneratorBenchmark {
    private static final int SEEDS = 4;

    private GeneratorBenchmark() {}

    static Stream<Figure> figures() {
        return Stream.of(
                        "queens",
                        "attila",
                        "cat-and-mouse",
                        "sea-battle",
                        "bulls-and-cows",
                        "mastermind",
                        "mnk",
                        "slither",
                        "chess")
                .map(Catalogue::find)
                .map(game -> new Figure(
                        "slowest exercise of " + SEEDS + " at each level, " + game.name(),
                        IntStream.range(0, SEEDS * Generator.LEVELS)
                                .mapToDouble(run -> Figure.millis(
                                        () -> Generator.of(game).exercises(1 + run / SEEDS, run % SEEDS, 1)))
                                .max()
                                .orElseThrow(),
                        "ms",
                        "at most 1000"));
    }
}
