package igroteka.games.mills;

import static igroteka.games.Plays.after;
import static igroteka.games.Plays.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.engine.Perft;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Value;
import igroteka.games.Plays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MillsTest {
    private static MenGame game(String name, String rules) {
        return (MenGame) Plays.game(name, rules);
    }

    private static Value value(MenGame game, Men men) {
        return ((SlidingRules) game.rules()).value(men, Budget.nodes(1)).orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"steps=straight", "steps=lines"})
    void withThreeMenTheCentreWinsACornerDrawsAndASideLoses(String rules) {
        MenGame game = game("sliding-row", rules);
        assertEquals(Value.of(1, 9), value(game, after(game, "")));
        assertEquals(0, value(game, after(game, "", "a1")).lead());
        assertEquals(1, value(game, after(game, "", "b1")).lead());
        MenGame barred = game("sliding-row", rules + " barred=b2");
        assertEquals(Value.of(0), value(barred, after(barred, "")));
        assertEquals("mills.barred", refusal(barred, "", "b2"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "barred=b2", "steps=all placed-wins=false", "steps=none pieces=4", "pieces=4 blocks=true"})
    void theTableAgreesWithTheGenericSolver(String options) {
        MenGame game = game("sliding-row", options);
        PlacingRules rules = game.rules();
        Analyst<Men, Move> generic = Analyst.withoutShortcuts(rules);
        Random random = new Random(4);
        for (int played = 0; played < 40; played++) {
            Men men = rules.start();
            for (int ply = 0; ply < 14 && rules.outcome(men).isEmpty(); ply++) {
                assertEquals(generic.value(men, men.mover(), Budget.nodes(Long.MAX_VALUE)), value(game, men));
                List<Move> moves = rules.moves(men);
                men = rules.play(men, moves.get(random.nextInt(moves.size())));
            }
        }
    }

    @Test
    void onACrowdedBoardTheComputerTriesNoProofAndStillBlocksAMill() {
        MenGame game = game("mill", "");
        Men men = after(game, "", "a1", "d2", "a4");
        assertTrue(game.rules().farFromEnd(men));
        Move reply = new Opponent<>(game.rules(), new Random(1), () -> Budget.nodes(5_000)).move(men, Level.HARD);
        assertEquals("a7", game.writeMove(men, reply));
        assertFalse(game.rules().farFromEnd(after(game, "white=a1,d1,b2,d7 black=g7,g4,c3,e5,f2 hand=0,0")));
    }

    @Test
    void tacTickleIsDrawnAndThePrintedFirstMoveLoses() {
        MenGame game = game("sliding-row", "size=4 pieces=4");
        String start = "oxox/..../..../xoxo";
        assertEquals(Value.of(0), value(game, after(game, start)));
        assertEquals(Value.of(1, 9), value(game, after(game, start, "c1-c2")));
    }

    @Test
    void teekoHas44ShapesAndNoneMayBePlaced() {
        MenGame game = game("sliding-row", "size=5 pieces=4 row=4 steps=all blocks=true placed-wins=false");
        assertEquals(44, game.rules().board.shapeCount());
        assertEquals("mills.placed-shape", refusal(game, "white=a1,a2,b1 black=e1,e3,e5", "b2"));
        Men won = after(game, "white=a1,a2,b1,c3 black=e1,e3,e5,a5", "c3-b2");
        assertEquals(1, game.rules().outcome(won).orElseThrow().lead(0));
    }

    @ParameterizedTest
    @CsvSource({"squares, 24, 16", "snail, 25, 16", "hexagons, 36, 24"})
    void millBoardsHaveTheirPointsAndLines(String name, int points, int lines) {
        Board board = game("mill", "board=" + name).rules().board;
        assertEquals(points, Long.bitCount(board.all()));
        assertEquals(lines, board.shapeCount());
        assertEquals(4 * lines, board.mobility(board.all(), board.all()));
    }

    @Test
    void fivePliesOfTheMillAreCountedByHand() {
        PlacingRules rules = game("mill", "").rules();
        // Each of the 16 × 6 orders of a mill, against 21 × 20 answers, has one more way to take a man.
        assertEquals(24 * 23 * 22 * 21 * 20 + 16 * 6 * 21 * 20, Perft.count(rules, rules.start(), 5));
    }

    @Test
    void twoMillsAtOnceTakeTwoMenEvenFromAMill() {
        MenGame game = game("mill", "");
        String position = "white=a4,a7,d1,g1 black=c3,d3,e3,f6 hand=4,5 turn=white";
        assertEquals("mills.must-capture", refusal(game, position, "a1:c3"));
        assertEquals(2, Long.bitCount(after(game, position, "a1:d3:c3").black()));
    }

    @Test
    void aLinePaysAPlayerOnlyOnce() {
        MenGame game = game("mill", "");
        String position = "white=a1,d1,g4,b6 black=c3,c5,e5,e3,f6";
        assertEquals("mills.no-capture", refusal(game, position, "g4-g1:f6", "c3-d3", "g1-g4", "d3-c3", "g4-g1:c3"));
    }

    @Test
    void onlyThreeMenFlyAndTwoLose() {
        MenGame game = game("mill", "");
        assertEquals("mills.too-far", refusal(game, "white=a1,d1,b6,f6 black=c3,c5,e5", "b6-g1:c3"));
        Men end = after(game, "white=a1,d1,b6 black=c3,c5,e5", "b6-g1:c3");
        assertEquals(1, game.rules().outcome(end).orElseThrow().lead(0));
    }

    @Test
    void aBlockedSideLosesAtTheMillAndPassesAtBolotudu() {
        MenGame mill = game("mill", "");
        Men blocked = after(mill, "white=a1,g1,a7,g7 black=d1,a4,g4,d7");
        assertEquals(1, mill.rules().outcome(blocked).orElseThrow().lead(1));
        MenGame bolotudu = game("bolotudu", "");
        assertEquals(1, after(bolotudu, "white=a1,b1,a2 black=c1,b2,a3", "pass").mover());
        assertEquals("mills.no-pass", refusal(bolotudu, "", "pass"));
    }

    @Test
    void bolotuduPlacesTwoMenATurnAndNeverThreeInARow() {
        MenGame game = game("bolotudu", "");
        assertEquals(0, after(game, "", "a1").mover());
        assertEquals(1, after(game, "", "a1", "b1").mover());
        assertEquals("mills.placed-three", refusal(game, "", "a1", "b1", "f5", "f4", "c1"));
    }

    @Test
    void bolotuduTakesOnlyAtTheEndOfExactlyThree() {
        MenGame game = game("bolotudu", "");
        String position = "white=b1,c1,d2 black=a1,e1,c2,f5";
        assertEquals(3, after(game, position, "d2-d1:e1").force(1));
        assertEquals("mills.must-capture", refusal(game, position, "d2-d1:c2"));
        assertEquals("mills.no-capture", refusal(game, "white=b1,c1,d2,e1 black=a1,f1,f5", "d2-d1:a1"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mill|white=a1 black=a1|mills.shared",
                "mill|hand=9|mills.hand-shape",
                "mill|white=a1 hand=9,9|mills.too-many",
                "mill|white-spent=a1-d1-d2|mills.no-line",
                "bolotudu|white-spent=a1-b1-c1|mills.no-spent",
                "sliding-row|white=a1,a2|mills.unreachable",
                "sliding-row|x../...|game.rows-shape"
            })
    void impossiblePositionsAreRefused(String name, String position, String cause) {
        assertEquals(cause, refusal(game(name, ""), position));
    }
}
