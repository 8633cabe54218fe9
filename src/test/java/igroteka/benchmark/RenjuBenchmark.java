package igroteka.benchmark;

import igroteka.book.BookReader;
import igroteka.book.Setup;
import igroteka.catalogue.Catalogue;
import igroteka.engine.Listed;
import igroteka.engine.Rules;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.engine.solve.Budget;
import igroteka.study.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** How well and how fast the computer plays five in a row, and how long a reader of its problems waits. */
final class RenjuBenchmark {
    private static final int GAMES = 100;
    private static final long NODES_A_MOVE = 50_000;

    private RenjuBenchmark() {}

    static Stream<Figure> figures() {
        Rules<?, ?> gomoku = rules("gomoku");
        return Stream.of(
                new Figure("gomoku: hard beats easy, of 100", wins(gomoku, Level.HARD, Level.EASY), "games", "≥ 95"),
                new Figure("renju: slowest move, hard against hard", slowestMove(rules("renju")), "ms", "< 1000"),
                new Figure("pente: slowest move, hard against hard", slowestMove(rules("pente")), "ms", "< 1000"),
                new Figure("renju problems: longest wait after a likely first move", longestWait(), "ms", "< 2000"));
    }

    private static Rules<?, ?> rules(String name) {
        return Catalogue.find(name).create(Map.of()).rules();
    }

    /** The stronger level has black in every other game. */
    private static <P, M> int wins(Rules<P, M> rules, Level stronger, Level weaker) {
        int wins = 0;
        for (int game = 0; game < GAMES; game++) {
            Opponent<P, M> computer = new Opponent<>(rules, new Random(game), () -> Budget.nodes(NODES_A_MOVE));
            P position = rules.start();
            while (rules.outcome(position).isEmpty()) {
                position = rules.play(
                        position, computer.move(position, rules.mover(position) == game % 2 ? stronger : weaker));
            }
            wins += rules.outcome(position).orElseThrow().lead(game % 2) > 0 ? 1 : 0;
        }
        return wins;
    }

    private static <P, M> double slowestMove(Rules<P, M> rules) {
        Opponent<P, M> computer = new Opponent<>(rules, new Random(0));
        List<P> game = new ArrayList<>(List.of(rules.start()));
        double slowest = 0;
        while (game.size() < 30 && rules.outcome(game.get(game.size() - 1)).isEmpty()) {
            P position = game.get(game.size() - 1);
            slowest = Math.max(
                    slowest, Figure.millis(() -> game.add(rules.play(position, computer.move(position, Level.HARD)))));
        }
        return slowest;
    }

    private static double longestWait() {
        return BookReader.builtIn().diagrams().stream()
                .filter(diagram -> diagram.solvable() && diagram.id().startsWith("renju"))
                .mapToDouble(diagram -> longestWait(Setup.of(diagram)))
                .max()
                .orElseThrow();
    }

    private static <P, M> double longestWait(Setup<P, M> setup) {
        P start = setup.start().position();
        return ((Listed<P, M>) setup.game().rules())
                .moves(start).stream()
                        .limit(2)
                        .mapToDouble(move -> Figure.millis(() ->
                                Session.repeatable(setup).type(setup.game().writeMove(start, move))))
                        .max()
                        .orElseThrow();
    }
}
