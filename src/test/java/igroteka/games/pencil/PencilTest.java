package igroteka.games.pencil;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Budget;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PencilTest {
    @Test
    void oneSpotOfSproutsLastsTwoMoves() {
        Sprouts game = new Sprouts(1);
        Garden garden = game.readPosition("curves=m13-h18-r18-m13");
        garden = garden.with(new SproutsRules(1)
                .choose(garden, Level.HARD, new Random(1), Budget.nodes(100_000))
                .orElseThrow());
        assertEquals(1, game.rules().outcome(garden).orElseThrow().lead(1));
    }

    @Test
    void threeSpotsOfSproutsLastFromSixToEightMoves() {
        SproutsRules rules = new SproutsRules(3);
        Random random = new Random(3);
        for (int played = 0; played < 10; played++) {
            Garden garden = rules.start();
            while (rules.outcome(garden).isEmpty()) {
                List<Integer> curve = rules.choose(garden, Level.EASY, random, Budget.nodes(0))
                        .orElseThrow();
                assertEquals(Optional.empty(), rules.refusal(garden, curve));
                garden = rules.play(garden, curve);
            }
            assertEquals(7, garden.curves().size(), 1);
        }
    }

    @Test
    void aRegionThatTouchesFourColoursWins() {
        FourColours game = new FourColours();
        List<Region> map = game.readPosition("map=c4,1,d4,2,e4,3,f4,4,c5+d5+e5+f5");
        assertEquals(1, game.rules().outcome(map).orElseThrow().lead(0));
    }
}
