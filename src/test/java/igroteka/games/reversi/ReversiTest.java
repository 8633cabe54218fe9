package igroteka.games.reversi;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.engine.Perft;
import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.text.BadInput;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReversiTest {
    private final Reversi game = (Reversi) ReversiFamily.GAMES.get(0).create(Map.of());
    private final ReversiRules rules = game.rules();

    private Discs randomly(int empty, Random random) {
        Discs discs = rules.start();
        while (!discs.over() && Long.bitCount(discs.empty()) > empty) {
            List<Move> moves = rules.moves(discs);
            discs = discs.after(moves.get(random.nextInt(moves.size())));
        }
        return discs;
    }

    @ParameterizedTest
    @CsvSource({"false, e3 f4 c5 d6", "true, d3 c4 f5 e6"})
    void bothStartsGiveThePublishedCountOfPaths(String othello, String firstMoves) {
        ReversiRules started = ((Reversi) ReversiFamily.GAMES.get(0).create(Map.of("othello", othello))).rules();
        assertEquals(
                List.of(firstMoves.split(" ")), Squares.names(started.start().moves(Discs.BLACK)));
        assertEquals(55_092, Perft.count(started, started.start(), 7));
    }

    @Test
    void aPassIsLegalOnlyWithoutAMove() {
        assertTrue(rules.refusal(rules.start(), Move.PASS).isPresent());
        Discs stuck = game.readPosition("ox......" + "/........".repeat(7) + " x");
        assertEquals(List.of(Move.PASS), rules.moves(stuck));
        Discs end = stuck.after(Move.PASS).after(game.readMove(stuck, "c1"));
        assertEquals(64, rules.outcome(end).orElseThrow().lead(Discs.WHITE));
    }

    @Test
    void aPositionNeedsEightRows() {
        assertThrows(BadInput.class, () -> game.readPosition("xo/.. x"));
    }

    @Test
    void theEndgameSolverAgreesWithTheGenericSearch() {
        Random random = new Random(9);
        for (int trial = 0; trial < 25; trial++) {
            Discs discs = randomly(7, random);
            assertEquals(
                    Analyst.withoutShortcuts(rules).lead(discs, trial % 2, Budget.nodes(Judge.PROOF_NODES)),
                    Analyst.of(rules, Map.of()).orElseThrow().lead(discs, trial % 2, Budget.nodes(Judge.PROOF_NODES)));
        }
    }

    @Test
    void aRunFromACornerIsStableAndALooseEdgeDiscIsNot() {
        Discs discs = game.readPosition("xxx..x.." + "/........".repeat(7) + " x");
        assertEquals(List.of("a1", "b1", "c1"), Squares.names(discs.stable(Discs.BLACK)));
    }

    @Test
    void aStableDiscIsNeverTurned() {
        for (int seed = 0; seed < 200; seed++) {
            long stable = randomly(seed % 25, new Random(seed)).stable(Discs.BLACK);
            assertEquals(stable, stable & randomly(0, new Random(seed)).held(Discs.BLACK));
        }
    }
}
