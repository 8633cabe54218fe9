package igroteka.games.oua;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class OuaRulesTest {
    private final OuaRules rules = new OuaRules(6, false);

    @Test
    void aCaptureRunsBackThroughTheEnemyRowOnly() {
        assertEquals(
                new Pits(List.of(0, 0, 0, 0, 0, 2, 0, 0, 4, 0, 0, 0), 5, 0, 1),
                rules.play(new Pits(List.of(0, 0, 0, 0, 3, 1, 1, 2, 4, 0, 0, 0), 0, 0, 0), 4));
    }

    @Test
    void onlyAnEndingIsWorthAProof() {
        assertTrue(rules.farFromEnd(rules.start()));
        assertFalse(rules.farFromEnd(new Pits(List.of(0, 0, 0, 0, 3, 1, 1, 2, 4, 0, 0, 0), 20, 17, 0)));
    }

    @Test
    void aFullLapSkipsTheEmptiedPit() {
        assertEquals(
                List.of(0, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
                rules.play(new Pits(List.of(12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), 0, 0, 0), 0)
                        .stones());
    }
}
