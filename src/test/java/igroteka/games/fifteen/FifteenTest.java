package igroteka.games.fifteen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FifteenTest {
    @Test
    void parityAndDistancesAgreeWithPlainSearchOfTheSmallestBox() {
        Fifteen game = new Fifteen(2);
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            List<Integer> numbers = new ArrayList<>(List.of(0, 1, 2, 3));
            Collections.shuffle(numbers, random);
            Tiles tiles = new Tiles(2, numbers);
            assertEquals(
                    Analyst.withoutShortcuts(game).value(tiles, 0, Budget.nodes(10_000)),
                    Analyst.of(game, Map.of()).orElseThrow().value(tiles, 0, Budget.nodes(10_000)));
        }
    }

    @Test
    void followingTheSolverOrdersAShuffledBox() {
        Fifteen game = new Fifteen(4);
        Tiles tiles = game.readPosition("15,14,13,12/11,10,9,8/7,6,5,4/3,1,2,.");
        for (int move = 0; move < 300 && game.outcome(tiles).isEmpty(); move++) {
            tiles = tiles.slide(game.prospect(tiles, Aim.win(0), Aim.UNLIMITED, Budget.nodes(Judge.READER_NODES))
                    .flatMap(Prospect::move)
                    .orElseThrow());
        }
        assertTrue(game.outcome(tiles).isPresent());
    }
}
