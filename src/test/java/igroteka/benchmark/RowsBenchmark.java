package igroteka.benchmark;

import igroteka.catalogue.Catalogue;
import igroteka.engine.Rules;
import igroteka.engine.goal.Judge;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.game.Fields;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** The strength and speed of the computer at noughts and crosses. */
final class RowsBenchmark {
    private static final int GAMES = 100;

    /** A small part of what the hard level searches by the clock, so that a hundred games are soon over. */
    private static final long NODES = 2_000;

    private RowsBenchmark() {}

    static Stream<Figure> figures() {
        return Stream.of(
                new Figure("Five in a row, 15×15: hard beats easy", wins(rules("mnk", "size=15 k=5")), "of 100", "95"),
                new Figure("Qubic: hard beats easy", wins(rules("mnk-cube", "size=4")), "of 100", "95"),
                solving("mnk", "size=4 k=4"),
                solving("mnk", "size=5 k=4"),
                solving("mnk", "size=6x5 k=4"),
                solving("mnk", "size=6 k=4"),
                solving("mnk-cube", "size=3"),
                solving("row-or-no-row", "size=4 k=4"),
                solving("row-or-no-row", "size=4 k=4 noughts-first=true"),
                moving("mnk", "size=15 k=5"),
                moving("long-rows", ""),
                moving("hasami-shogi", ""));
    }

    private static Rules<?, ?> rules(String name, String options) {
        return Catalogue.find(name).create(Fields.split(options)).rules();
    }

    /** The hard level starts every other game. */
    private static <P, M> int wins(Rules<P, M> rules) {
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            Opponent<P, M> computer = new Opponent<>(rules, new Random(game), () -> Budget.nodes(NODES));
            P position = rules.start();
            while (rules.outcome(position).isEmpty()) {
                Level level = rules.mover(position) == game % 2 ? Level.HARD : Level.EASY;
                position = rules.play(position, computer.move(position, level));
            }
            wins += rules.outcome(position).orElseThrow().lead(game % 2) > 0 ? 1 : 0;
        }
        return wins;
    }

    private static Figure solving(String name, String options) {
        Rules<?, ?> rules = rules(name, options);
        return new Figure("Solving " + name + " " + options, Figure.millis(() -> solve(rules)), "ms", "400");
    }

    private static <P, M> void solve(Rules<P, M> rules) {
        Analyst.of(rules, Map.of()).orElseThrow().lead(rules.start(), 0, Budget.nodes(Judge.PROOF_NODES));
    }

    private static Figure moving(String name, String options) {
        Rules<?, ?> rules = rules(name, options);
        return new Figure("Hard first move, " + name + " " + options, Figure.millis(() -> move(rules)), "ms", "1000");
    }

    private static <P, M> void move(Rules<P, M> rules) {
        new Opponent<>(rules, new Random(1)).move(rules.start(), Level.HARD);
    }
}
