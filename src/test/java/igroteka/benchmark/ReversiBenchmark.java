package igroteka.benchmark;

import igroteka.catalogue.Catalogue;
import igroteka.engine.Rules;
import igroteka.engine.goal.Judge;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** The endgame solver, and the computer's strength and speed at reversi. */
final class ReversiBenchmark {
    private static final int EMPTY = 14;
    private static final int ENDGAMES = 20;

    private ReversiBenchmark() {}

    static Stream<Figure> figures() {
        Rules<?, ?> rules = Catalogue.find("reversi").create(Map.of()).rules();
        return Stream.of(
                new Figure("slowest exact score with 14 empty squares", slowestEndgame(rules), "ms", "at most 1000"),
                new Figure("hard beats easy at reversi", MillBenchmark.wins(rules), "of 100", "at least 95"),
                new Figure("slowest hard move at reversi", MillBenchmark.slowestMove(rules), "ms", "at most 1000"));
    }

    private static <P, M> double slowestEndgame(Rules<P, M> rules) {
        Opponent<P, M> player = new Opponent<>(rules, new Random(0));
        Analyst<P, M> analyst = Analyst.of(rules, Map.of()).orElseThrow();
        double slowest = 0;
        for (int game = 0; game < ENDGAMES; game++) {
            P position = rules.start();
            for (int ply = 0; ply < 60 - EMPTY && rules.outcome(position).isEmpty(); ply++) {
                position = rules.play(position, player.move(position, Level.EASY));
            }
            P endgame = position;
            slowest = Math.max(slowest, Figure.millis(() -> analyst.lead(endgame, 0, Budget.nodes(Judge.PROOF_NODES))));
        }
        return slowest;
    }
}
