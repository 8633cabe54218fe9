package igroteka.games.seabattle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.text.BadInput;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RegionsTest {
    private static final Regions GAME = (Regions) Regions.TYPE.create(Map.of());
    private static final String COMB = "/11123344/12223344".repeat(4).substring(1);
    private static final String OTHER_COMB = "/12223344/11123344".repeat(4).substring(1);

    private static boolean found(String cut, String map) {
        return GAME.rules()
                .outcome(GAME.readPosition("cut=" + cut + " map=" + map))
                .isPresent();
    }

    @Test
    void aCutThatNoQuestionCanTellFromTheSecretCounts() {
        assertTrue(found(COMB, OTHER_COMB));
        assertFalse(found(COMB, "/11223344".repeat(8).substring(1)));
    }

    @Test
    void aPartMustBeInOnePiece() {
        assertThrows(
                BadInput.class,
                () -> GAME.readPosition("cut=" + "/12213344".repeat(8).substring(1)));
    }

    @Test
    void everyDealIsANewLegalCutThatTheSeekerCannotSee() {
        RegionRules rules = GAME.rules();
        for (int seed = 0; seed < 10; seed++) {
            RegionRules.Survey dealt = rules.deal(rules.start(), seed);
            assertTrue(dealt.secret().legal(rules.grid()));
            assertNotEquals(dealt, rules.deal(rules.start(), seed + 1));
            assertEquals(rules.seenBy(rules.start(), 0), rules.seenBy(dealt, 0));
        }
    }
}
