package igroteka.benchmark;

import igroteka.catalogue.Catalogue;
import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.game.Game;
import java.util.Map;
import java.util.stream.Stream;

/** The strength and speed of the computer at draughts. */
final class DraughtsBenchmark {
    private DraughtsBenchmark() {}

    static Stream<Figure> figures() {
        Game<?, ?> russian = Catalogue.find("draughts-russian").create(Map.of());
        Game<?, ?> giveaway = Catalogue.find("draughts-russian").create(Map.of("giveaway", "true"));
        return Stream.of(
                new Figure(
                        "tables of three kings against one, once",
                        proof(russian, "W:WKa1,Kc1,Ke1:BKh4"),
                        "ms",
                        "at most 2000"),
                new Figure(
                        "giveaway, three men against three",
                        proof(giveaway, "W:Wa1,d4,g1:Bb6,f8,h6"),
                        "ms",
                        "at most 2000"),
                new Figure(
                        "hard beats easy at Russian draughts",
                        MillBenchmark.wins(russian.rules()),
                        "of 100",
                        "at least 95"),
                new Figure(
                        "slowest hard move at Russian draughts",
                        MillBenchmark.slowestMove(russian.rules()),
                        "ms",
                        "at most 1000"));
    }

    private static <P, M> double proof(Game<P, M> game, String position) {
        Analyst<P, M> analyst = Analyst.of(game.rules(), Map.of()).orElseThrow();
        return Figure.millis(() -> analyst.lead(game.readPosition(position), 0, Budget.nodes(Judge.PROOF_NODES)));
    }
}
