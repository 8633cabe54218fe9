package igroteka.games.chess;

import igroteka.engine.solve.Budget;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.View;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What a chapter can state about a position of any variant. */
record ChessFacts<P>(Chess<P> game) {
    private static final int DEEPEST_PERFT = 5;

    List<Fact<P>> all() {
        ChessRules<P> rules = game.rules();
        List<Fact<P>> facts = new ArrayList<>(List.of(
                moves("mates", (position, move) -> leadsTo("mate", position, move)),
                moves("stalemates", (position, move) -> leadsTo("stalemate", position, move)),
                moves("checks", (position, move) -> leadsTo("check", position, move)),
                moves("castlings", (position, move) -> move.kind() == Move.Kind.CASTLING),
                moves("parries", (position, move) -> {
                    P after = rules.play(position, move);
                    return rules.moves(after).stream().noneMatch(reply -> leadsTo("mate", after, reply));
                }),
                new Fact<>(
                        "most-moves",
                        (position, budget) ->
                                Finding.of(mobility(position).max().orElse(0), Message.of("chess.method-mobility"))),
                new Fact<>(
                        "fewest-moves",
                        (position, budget) ->
                                Finding.of(mobility(position).min().orElse(0), Message.of("chess.method-mobility")))));
        for (int depth = 1; depth <= DEEPEST_PERFT; depth++) {
            int plies = depth;
            facts.add(new Fact<>(
                    "paths-" + plies,
                    (position, budget) -> Finding.of(
                            paths(position, plies, end -> true, budget), Message.of("chess.method-paths", plies))));
            facts.add(new Fact<>(
                    "mating-paths-" + plies,
                    (position, budget) -> Finding.of(
                            paths(position, plies, end -> rules.inCheck(end) && rules.stuck(end), budget),
                            Message.of("chess.method-paths", plies))));
        }
        facts.addAll(new BoardFacts<>(game).all());
        return facts;
    }

    private boolean leadsTo(String condition, P position, Move move) {
        return game.rules()
                .holds(
                        condition,
                        game.rules().play(position, move),
                        game.rules().mover(position));
    }

    private Fact<P> moves(String name, BiPredicate<P, Move> wanted) {
        return new Fact<>(name, (position, budget) -> {
            List<Move> moves = game.rules().moves(position).stream()
                    .filter(move -> wanted.test(position, move))
                    .toList();
            return Finding.of(
                    moves.size(),
                    () -> new Evidence(
                            Message.of("chess.method-moves"),
                            List.of(new Evidence.Group(
                                    Message.of("chess.found-moves"),
                                    moves.stream()
                                            .map(move -> new Evidence.Sample(
                                                    game.moveName(position, move),
                                                    () -> game.picture(
                                                            View.of(game.rules().play(position, move))),
                                                    ""))
                                            .toList()))));
        });
    }

    /** The moves of the mover's first man from each cell of the empty board. */
    private IntStream mobility(P position) {
        Position at = game.rules().describe(position);
        return at.cells(at.turn())
                .limit(1)
                .flatMap(first -> IntStream.range(0, at.men().length())
                        .map(cell -> game.rules().general().reach().mobility(at.at(first), cell)));
    }

    private long paths(P position, int plies, Predicate<P> wanted, Budget budget) {
        budget.spend();
        if (plies == 0) {
            return wanted.test(position) ? 1 : 0;
        }
        return game.rules().outcome(position).isPresent()
                ? 0
                : game.rules().moves(position).stream()
                        .mapToLong(move -> paths(game.rules().play(position, move), plies - 1, wanted, budget))
                        .sum();
    }
}
