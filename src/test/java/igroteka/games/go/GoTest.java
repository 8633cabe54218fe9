package igroteka.games.go;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.engine.geometry.Bits;
import igroteka.engine.opponent.Level;
import igroteka.text.BadInput;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoTest {
    /** Black has the left half of a 5×5 board, with a dead white stone in it. */
    private static final String DIVIDED = "black=c1,c2,c3,c4,c5,b2,a2,b4,a4 white=d1,d2,d3,d4,d5,e2,e4,a3";

    private static final String LADDER = "black=b4,c3,d3 turn=black white=c4";

    @Test
    void aKoMayBeRetakenOnlyAfterAMoveElsewhere() {
        Table ko = Table.of(9, "black=d5,e4,e6 white=e5,f4,f6,g5").after("f5");
        assertEquals("go.ko", ko.refusal("e5"));
        assertEquals(new Stones.Prisoners(1, 1), ko.after("c3 c4 e5").stones().prisoners());
    }

    @Test
    void suicideIsRefusedUnlessItCaptures() {
        assertEquals("go.suicide", Table.of(5, "white=a2,b1").refusal("a1"));
        assertEquals("", Table.of(5, "white=a2,b1 black=b2,c1").refusal("a1"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "black=a1 white=a1",
                "black=a1 white=a2,b1",
                "black=i3",
                "black=a1 dead=a1",
                "target=a1 region=a2"
            })
    void anImpossiblePositionIsRefused(String position) {
        assertThrows(BadInput.class, () -> Table.of(9, position));
    }

    @Test
    void handicapStonesStandOnTheStarsAndWhiteStarts() {
        Go game = (Go) GoFamily.GAMES.get(0).create(Map.of("handicap", "5"));
        assertEquals(
                "black=d4,q4,k10,d16,q16 white= turn=white",
                game.writePosition(game.rules().start()));
    }

    @Test
    void theGameEndsWhenBothAcceptTheSameMarks() {
        Table amended = Table.of(5, DIVIDED).after("pass pass pass a3 pass");
        assertEquals(Optional.empty(), amended.rules().outcome(amended.stones()));
        Stones end = amended.after("pass").stones();
        assertEquals(
                6 + 1 - 3 - 5.5, amended.rules().lead(Count.of(amended.rules().lattice(), end)));
        assertEquals(
                OptionalInt.of(Stones.WHITE),
                amended.rules().outcome(end).orElseThrow().winner());
    }

    @Test
    void aStonePlayedDuringTheCountResumesTheGame() {
        Stones resumed = Table.of(5, DIVIDED).after("pass pass a3 b3").stones();
        assertFalse(resumed.counting());
        assertEquals(Bits.EMPTY, resumed.dead());
    }

    @Test
    void eyesInASekiAreNobodysTerritory() {
        Table seki = Table.of(5, "black=b1,a2,b2,c2 white=d1,d2,e2");
        Table walled = Table.of(5, "black=b1,a2,b2,c2,d3,e3,d4 white=d1,d2,e2,a3,b3,c3,c4");
        assertEquals(
                1,
                Count.of(seki.rules().lattice(), seki.stones()).blackTerritory().size());
        Count count = Count.of(walled.rules().lattice(), walled.stones());
        assertEquals(Bits.EMPTY, count.blackTerritory().or(count.whiteTerritory()));
    }

    @Test
    void aLadderWorksUnlessAStoneStandsInItsWay() {
        Table open = Table.of(9, LADDER);
        int prey = open.move("c4").point();
        assertTrue(new Ladder(open.rules()).chase(open.stones(), prey).isPresent());
        assertTrue(new Ladder(open.rules())
                .chase(Table.of(9, LADDER + ",g7").stones(), prey)
                .isEmpty());
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void theComputerTakesStonesInAtari(Level level) {
        assertEquals("e4", Table.of(9, "black=d5,d6,e7,f6,f5 white=e5,e6,c3,g3").choice(level, 1));
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void theComputerPassesWhenAllIsSettledAndMarksTheDead(Level level) {
        Table table = Table.of(5, DIVIDED);
        assertEquals("pass", table.choice(level, 1));
        assertEquals("a3", table.after("pass pass").choice(level, 1));
        assertEquals("pass", table.after("pass pass a3").choice(level, 1));
    }
}
