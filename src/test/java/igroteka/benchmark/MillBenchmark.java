package igroteka.benchmark;

import igroteka.catalogue.Catalogue;
import igroteka.engine.History;
import igroteka.engine.Rules;
import igroteka.engine.goal.Judge;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.game.Game;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The strength and speed of the computer at the mill and its kin. */
final class MillBenchmark {
    private static final int GAMES = 100;

    /** A small part of what the window's opponent gets through in its time, so that a match is quick. */
    private static final long NODES = 3_000;

    private static final int LONGEST_GAME = 400;

    private MillBenchmark() {}

    static Stream<Figure> figures() {
        Game<?, ?> mill = Catalogue.find("mill").create(Map.of());
        Game<?, ?> tacTickle = Catalogue.find("sliding-row").create(Map.of("size", "4", "pieces", "4"));
        Game<?, ?> solitaire = Catalogue.find("peg-solitaire").create(Map.of());
        return Stream.of(
                new Figure("solving all of tac-tickle, once", firstValue(tacTickle.rules()), "ms", "at most 1000"),
                new Figure("solving peg solitaire", firstValue(solitaire.rules()), "ms", "at most 100"),
                new Figure("hard beats easy at the mill", wins(mill.rules()), "of 100", "at least 95"),
                new Figure("slowest hard move at the mill", slowestMove(mill.rules()), "ms", "at most 1000"));
    }

    private static <P, M> double firstValue(Rules<P, M> rules) {
        Analyst<P, M> analyst = Analyst.of(rules, Map.of()).orElseThrow();
        return Figure.millis(() -> analyst.lead(rules.start(), 0, Budget.nodes(Judge.READER_NODES)));
    }

    /** Hard takes each colour in turn. */
    static <P, M> long wins(Rules<P, M> rules) {
        return wins(rules, NODES);
    }

    static <P, M> long wins(Rules<P, M> rules, long nodes) {
        return IntStream.range(0, GAMES)
                .filter(seed -> hardWins(rules, seed % 2, seed, nodes))
                .count();
    }

    private static <P, M> boolean hardWins(Rules<P, M> rules, int hard, int seed, long nodes) {
        Opponent<P, M> opponent = new Opponent<>(rules, new Random(seed), () -> Budget.nodes(nodes));
        History<P, M> game = History.from(rules.start());
        while (rules.ending(game).isEmpty() && game.plies() < LONGEST_GAME) {
            P position = game.position();
            game = game.then(rules, opponent.move(position, rules.mover(position) == hard ? Level.HARD : Level.EASY));
        }
        return rules.ending(game).filter(outcome -> outcome.lead(hard) > 0).isPresent();
    }

    static <P, M> double slowestMove(Rules<P, M> rules) {
        Opponent<P, M> opponent = new Opponent<>(rules, new Random(0));
        P position = rules.start();
        double slowest = 0;
        for (int move = 0; move < 10; move++) {
            P now = position;
            slowest = Math.max(slowest, Figure.millis(() -> opponent.move(now, Level.HARD)));
            position = rules.play(position, opponent.move(position, Level.EASY));
        }
        return slowest;
    }
}
