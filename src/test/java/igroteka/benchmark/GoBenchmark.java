package igroteka.benchmark;

import igroteka.catalogue.Catalogue;
import igroteka.engine.Rules;
import java.util.Map;
import java.util.stream.Stream;

/** The computer's strength and speed at go. */
final class GoBenchmark {
    /** Five hundred playouts a move, far fewer than in the window, so that a match is quick. */
    private static final long NODES = 20_000;

    private GoBenchmark() {}

    static Stream<Figure> figures() {
        Rules<?, ?> small = Catalogue.find("go").create(Map.of("size", "9")).rules();
        Rules<?, ?> full = Catalogue.find("go").create(Map.of()).rules();
        return Stream.of(
                new Figure("slowest hard move at 9×9 go", MillBenchmark.slowestMove(small), "ms", "at most 1000"),
                new Figure("slowest hard move at 19×19 go", MillBenchmark.slowestMove(full), "ms", "at most 1000"),
                new Figure("hard beats easy at 9×9 go", MillBenchmark.wins(small, NODES), "of 100", "at least 95"));
    }
}
