package igroteka.games.renju;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.engine.geometry.Cell;
import igroteka.text.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenjuRulesTest {
    private static final String CHART =
            "black=a1,a6,b6,b14,c1,c6,c14,d7,d8,d14,e1,e9,f14,g1,g14,h8,i7,i9,j8,k5,l1,l2,l3,"
                    + "m3,m4,n4,o4 white=e10,e11,e12,e13,j11,j13,k13,k15,l11,l13,l15,m11,m15,n15 turn=black";
    private static final String FALSE_FOULS =
            "black=b5,c5,c12,d2,d3,d4,d11,d13,e6,e7,e12,g15,h4,i4,j4,j10,j12,k4,k5,l5,"
                    + "l6,l10,l12,m3,o7 white=b12,d1,g4 turn=black";

    @ParameterizedTest
    @CsvSource({"d1, 4×4", "e14, 6+", "i8, 3×3", "l4, 4×4"})
    void aRefusalNamesTheFoul(String point, String kind) {
        assertTrue(Table.renju(CHART).refusal(point).contains(kind));
    }

    @Test
    void aFourWithAThreeIsNoFoul() {
        assertEquals(Set.of("d1", "e14", "i8", "l4"), Table.renju(CHART).fouls());
    }

    @Test
    void aFalseThreeOrAFiveMakesNoFoul() {
        assertEquals(Set.of(), Table.renju(FALSE_FOULS).fouls());
    }

    @Test
    void aThreeBecomesTrueWhenItsFourIsNoLongerAFoul() {
        assertTrue(Table.renju(FALSE_FOULS.replace("d2,", "")).refusal("e5").contains("3×3"));
    }

    @Test
    void whiteWinsWithAnOverline() {
        Table table = Table.renju("black=h8 white=a1,b1,c1,e1,f1 turn=white");
        assertEquals(Optional.of(-1), table.after("d1").result());
    }

    @Test
    void blackStartsInTheCentreAndTwoPassesDraw() {
        Table start = Table.renju("");
        assertEquals(List.of(Move.at(new Cell(7, 7))), start.game().rules().moves(start.stones()));
        assertEquals(Optional.empty(), start.after("h8 pass h9 pass").result());
        assertEquals(Optional.of(0), start.after("h8 pass pass").result());
    }

    @Test
    void aBoardWithNoRoomForAFiveIsDrawn() {
        Table table = Table.of("gomoku", "size=5", "black=a1,b3,c5,d2,e4,e5,c3 white=b1,a3,c2,d4,e2,e1 turn=white");
        assertEquals(Optional.empty(), table.result());
        assertEquals(Optional.of(0), table.after("b5").result());
    }

    @Test
    void theSecondBlackStoneLeavesTheForbiddenSquare() {
        Table table = Table.of("gomoku", "far-second=true", "").after("h8 h9");
        assertEquals(225 - 25, table.game().rules().moves(table.stones()).size());
    }

    @Test
    void theSharedCentreServesWhiteToo() {
        Table table = Table.of("gomoku-shared-centre", "", "").after("h8 f8 a1 g8 a3 i8 a5 j8");
        assertEquals(Optional.of(-1), table.result());
    }

    @Test
    void antiRenjuForbidsOnlyTheOpenFour() {
        String position = "black=h8 white=c3,d3,e3 turn=white";
        assertTrue(Table.of("anti-renju", "", position).refusal("f3").contains("open four"));
        assertEquals("", Table.of("anti-renju", "", position).refusal("g3"));
        assertEquals("", Table.of("anti-renju", "black-only=true", position).refusal("f3"));
    }

    @Test
    void oldRenjuBindsWhiteAndEndsWithBlacksLastStone() {
        assertTrue(Table.of("old-renju", "", "black=h8 white=c4,e4,d3,d5 turn=white")
                .refusal("d4")
                .contains("3×3"));
        String scattered = IntStream.range(0, 34)
                .mapToObj(stone -> "acegikm".charAt(stone % 7) + String.valueOf(1 + 2 * (stone / 7)))
                .collect(Collectors.joining(","));
        Table table = Table.of("old-renju", "", "black=" + scattered + " turn=black");
        assertEquals(Optional.empty(), table.result());
        assertEquals(Optional.of(-1), table.after("o15").result());
    }

    @Test
    void penteCapturesExactlyTwoAndOnlyByTheClosingMove() {
        Table table = Table.of("pente", "", "black=a1,a5 white=b1,c1,b5,c5,d5 turn=black black-pairs=4");
        assertEquals(Optional.of(1), table.after("d1").result());
        assertEquals(3, table.after("d1").stones().white().size());
        assertEquals(5, table.after("e5").stones().white().size());
        assertEquals(
                2,
                Table.of("pente", "", "black=a1,d1 white=b1 turn=white")
                        .after("c1")
                        .stones()
                        .white()
                        .size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "black=h8 white=h8",
                "black=p1",
                "turn=red",
                "black-pairs=1",
                "black=a1,a2,a3,a4,a5 white=b1,b2,b3,b4,b5"
            })
    void anImpossiblePositionIsRefused(String position) {
        assertThrows(BadInput.class, () -> Table.renju(position));
    }
}
