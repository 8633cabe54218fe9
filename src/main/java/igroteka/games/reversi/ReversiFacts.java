package igroteka.games.reversi;

import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** What a chapter can state. {@code flips-a8} and {@code score-a8} are about one move of the side to move. */
record ReversiFacts(ReversiRules rules) {
    List<Fact<Discs>> all() {
        List<Fact<Discs>> facts = new ArrayList<>(List.of(
                squares("black", discs -> discs.held(Discs.BLACK)),
                squares("white", discs -> discs.held(Discs.WHITE)),
                squares("stable", discs -> discs.stable(discs.turn())),
                squares("reserve", discs -> discs.moves(discs.turn()) & ~discs.moves(1 - discs.turn())),
                new Fact<>("shortest-games", ReversiFacts::shortestGames)));
        for (int square = 0; square < Squares.COUNT; square++) {
            Move move = new Move(square);
            facts.add(squares("flips-" + Squares.name(square), discs -> discs.flips(move)));
            facts.add(new Fact<>("score-" + Squares.name(square), (discs, budget) -> score(discs, move, budget)));
        }
        return facts;
    }

    private static Fact<Discs> squares(String name, ToLongFunction<Discs> which) {
        return new Fact<>(name, (discs, budget) -> {
            List<String> names = Squares.names(which.applyAsLong(discs));
            return Finding.of(names, Message.of("reversi.method-squares", String.join(", ", names)));
        });
    }

    private Finding score(Discs discs, Move move, Budget budget) {
        rules.refusal(discs, move).ifPresent(BadInput::refuse);
        int score = Analyst.of(rules, Map.of()).orElseThrow().lead(discs, move, discs.turn(), budget);
        return Finding.of(score, Message.of("reversi.method-score", Squares.name(move.square())));
    }

    private static Finding shortestGames(Discs discs, Budget budget) {
        for (int plies = 0; ; plies++) {
            long games = gamesEndingIn(discs, plies, budget);
            if (games > 0) {
                return Finding.of(games, Message.of("reversi.method-shortest", plies));
            }
        }
    }

    private static long gamesEndingIn(Discs discs, int plies, Budget budget) {
        if (plies == 0) {
            return discs.over() ? 1 : 0;
        }
        budget.spend();
        long moves = discs.moves(discs.turn());
        long games = moves == 0 ? gamesEndingIn(discs.after(Move.PASS), plies - 1, budget) : 0;
        for (; moves != 0; moves &= moves - 1) {
            games += gamesEndingIn(discs.after(new Move(Long.numberOfTrailingZeros(moves))), plies - 1, budget);
        }
        return games;
    }
}
