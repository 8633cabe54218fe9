package igroteka.games.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.engine.History;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DuelGamesTest {
    private static Budget budget() {
        return Budget.nodes(5_000_000);
    }

    private static <S, M> List<String> wins(TurnGame<S, M> game) {
        return Analyst.withoutShortcuts(game).values(game.start(), budget()).entrySet().stream()
                .filter(entry -> entry.getValue().lead() > 0)
                .map(entry -> game.writeMove(game.start(), entry.getKey()))
                .toList();
    }

    @Test
    void takeEvenHasOneWinningStart() {
        assertEquals(List.of("2"), wins(new TakeEven(27, 4)));
        assertEquals(List.of("3"), wins(new TakeEven(15, 3)));
    }

    @Test
    void kaylesHasThePublishedValues() {
        List<String> values = IntStream.rangeClosed(1, 12)
                .mapToObj(length -> new Skittles(false, "1".repeat(length)))
                .map(game -> game.facts()
                        .get(0)
                        .finder()
                        .apply(game.start(), budget())
                        .value())
                .toList();
        assertEquals("1 2 3 1 4 3 2 1 4 2 6 4", String.join(" ", values));
    }

    @Test
    void plainSearchAgreesWithTheValuesOfTwopins() {
        assertEquals(List.of("f1-g1"), wins(new Skittles(true, "21212112")));
    }

    @Test
    void thePairsOfBridgItAlwaysWin() {
        BridgIt game = new BridgIt();
        Random random = new Random(11);
        for (int played = 0; played < 300; played++) {
            Turn<Claims> position = game.start();
            while (game.outcome(position).isEmpty()) {
                List<Integer> moves = game.moves(position);
                Integer move = position.mover() == 0
                        ? game.strategies()
                                .get(0)
                                .reply()
                                .apply(History.from(position))
                                .orElseThrow()
                        : moves.get(random.nextInt(moves.size()));
                position = game.play(position, move);
            }
            assertEquals(1, game.outcome(position).orElseThrow().lead(0));
        }
    }
}
