package igroteka.games.hunts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.game.Typing;
import igroteka.text.BadInput;
import org.junit.jupiter.api.Test;

class HuntsTest {
    @Test
    void aLeopardTakesAlongALongLinkButNotRoundACorner() {
        CowsAndLeopards game = new CowsAndLeopards();
        CowsAndLeopards.Pasture pasture = game.readPosition("leopards=c9,e5 cows=e9,d8,e7 hand=21 turn=leopards");
        assertEquals(
                1, game.play(pasture, Typing.legalMove(game, pasture, "c9-g9")).eaten());
        assertThrows(BadInput.class, () -> Typing.legalMove(game, pasture, "c9-e8"));
        assertThrows(BadInput.class, () -> Typing.legalMove(game, pasture, "c9-e7"));
    }

    @Test
    void whiteSoldiersNeverRetreat() {
        MilitaryGame game = new MilitaryGame();
        MilitaryGame.Field field = game.readPosition("white=b3,a2,c2 black=b5");
        assertTrue(game.refusal(field, game.readMove(field, "b3-b2")).isPresent());
        assertTrue(game.refusal(field, game.readMove(field, "b3-a3")).isEmpty());
    }

    @Test
    void aPairedNoughtGoesBesideTheFirst() {
        Landing game = new Landing(false, true);
        Landing.Front front = game.play(game.start(), game.readMove(game.start(), "h9"));
        assertEquals(3, game.moves(front).size());
    }
}
