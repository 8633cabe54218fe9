package igroteka.games.tabletop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.engine.geometry.Cell;
import igroteka.game.Typing;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class TabletopTest {
    @Test
    void aTallStackShedsOwnPiecesToTheReserveAndTheOthersOutOfTheGame() {
        Focus game = new Focus();
        Focus.Towers towers = game.readPosition("stacks=b4oxx,d4xoooo turn=white");
        assertEquals(
                game.readPosition("stacks=b4o,d4oooxx white=1 turn=black"),
                game.play(towers, Typing.legalMove(game, towers, "b4-d4")));
    }

    @Test
    void aTiltedSquareLoses() {
        Hip game = new Hip(6);
        assertEquals(
                OptionalInt.of(1),
                game.outcome(game.readPosition("x=b1,e2,d5,a4 o=a1,c3,f6"))
                        .orElseThrow()
                        .winner());
    }

    @Test
    void thePathRunsOnThroughFilledCells() {
        BlackPath game = new BlackPath(4);
        assertEquals(
                new Cell(1, 4), game.readPosition("path=a4+,b4+,c4\\,c3/,b3\\").head());
    }
}
