package igroteka.benchmark;

import igroteka.authoring.Generator;
import igroteka.text.BadInput;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How long a reader waits for a new exercise. */
final class GeneratorBenchmark {
    private static final int SEEDS = 10;

    private GeneratorBenchmark() {}

    static Stream<Figure> figures() {
        return Generator.games().stream()
                .map(game -> new Figure(
                        "slowest exercise of " + SEEDS + " at each level, " + game.name(),
                        IntStream.range(0, SEEDS * Generator.LEVELS)
                                .mapToDouble(run -> Figure.millis(() -> BadInput.ignoring(
                                        () -> Generator.of(game).exercises(1 + run / SEEDS, run % SEEDS, 1))))
                                .max()
                                .orElseThrow(),
                        "ms",
                        "at most 1000"));
    }
}
