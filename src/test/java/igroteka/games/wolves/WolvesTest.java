package igroteka.games.wolves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WolvesTest {
    @Test
    void wolvesWinFromEverySquareWhoeverStarts() {
        for (String sheep : List.of("b8", "d8", "f8", "h8")) {
            for (int first = 0; first < 2; first++) {
                WolvesRules rules = new Wolves(sheep, first).rules();
                Aim wolvesWin = Aim.win(0);
                assertTrue(rules.prospect(rules.start(), wolvesWin, Aim.UNLIMITED, Budget.nodes(Judge.READER_NODES))
                        .orElseThrow()
                        .reachable());
            }
        }
    }

    @Test
    void memoAgreesWithPlainSearch() {
        Wolves game = new Wolves("d8", 0);
        WolvesRules rules = game.rules();
        Random random = new Random(3);
        for (int round = 0; round < 10; round++) {
            Hunt hunt = game.readPosition("wolves=a5,c5,e5,g5 sheep=d8");
            while (rules.outcome(hunt).isEmpty()) {
                Budget budget = Budget.nodes(Judge.READER_NODES);
                assertEquals(
                        Analyst.withoutShortcuts(rules).lead(hunt, hunt.mover(), budget),
                        rules.value(hunt, budget).orElseThrow().lead());
                List<Hunt.Step> steps = rules.moves(hunt);
                hunt = rules.play(hunt, steps.get(random.nextInt(steps.size())));
            }
        }
    }
}
