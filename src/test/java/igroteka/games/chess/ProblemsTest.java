package igroteka.games.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.engine.History;
import igroteka.engine.goal.Goal;
import igroteka.engine.goal.Judge;
import igroteka.engine.goal.Task;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.game.Typing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemsTest {
    private static Prospect<Move> solve(String fen, Aim aim, int moves) {
        return Problems.prospect(Typing.position(Boards.CHESS, fen), aim, moves, Budget.nodes(Judge.PROOF_NODES))
                .orElseThrow();
    }

    /** By Loyd, Carpenter and Bláthy. */
    @ParameterizedTest
    @CsvSource({
        "8/8/8/8/7k/8/PPPPPPPP/RNBQKBNR w KQ, 3, d2d4",
        "8/N7/3K4/8/8/8/pppppppp/rnbqkbnr w, 7, a7c6",
        "8/8/8/8/8/pppppP1p/qpbrrp1K/1n1nbk2 w, 12, f3f4",
        "8/1nq5/bppp4/1p1k1K1N/1rrp3b/2pp2p1/8/n7 w, 12, h5f4",
        "8/8/8/2p5/1pp5/brpp4/qpprpK1P/1nkbn3 w, 16, f2e1"
    })
    void classicMatesAreProved(String fen, int moves, String key) {
        Move found = solve(fen, new Aim.Reach(0, "mate", false), moves).move().orElseThrow();
        assertEquals(key, Boards.CHESS.writeMove(Boards.CHESS.readPosition(fen), found));
    }

    @Test
    void theShortestGameIsAHelpmateInTwo() {
        assertEquals(
                OptionalInt.of(4),
                solve("start", new Aim.Reach(1, "mate", true), 2).plies());
    }

    @Test
    void aPerpetualCheckDrawsOnlyWithTheMove() {
        assertTrue(solve("6k1/6p1/8/8/8/8/qr6/4Q2K w", new Aim.Lead(0, 0), Aim.UNLIMITED)
                .reachable());
        assertFalse(solve("6k1/6p1/8/8/8/8/qr6/4Q2K b", new Aim.Lead(0, 0), Aim.UNLIMITED)
                .reachable());
    }

    @ParameterizedTest
    @CsvSource({
        "7k/5K2/8/6Q1/8/8/8/8 w, mate, false, 2",
        "7k/5K2/8/6Q1/8/8/8/8 w, stalemate, false, 1",
        "8/8/8/7b/8/6k1/8/2BQKB2 w, mate, false, 2",
        "7k/8/5K2/8/8/8/8/1R6 w, mate, true, 2",
        "rn3b1r/p1ppnppp/bp2kq2/4p3/4P3/BP2KQ2/P1PPNPPP/RN3B1R w, mated, false, 1"
    })
    void theShortcutFindsTheKeysOfTheGenericSearch(String fen, String condition, boolean helped, int moves) {
        Aim aim = new Aim.Reach(0, condition, helped);
        Bitboards position = Boards.CHESS.readPosition(fen);
        List<List<Move>> keys = Stream.of(
                        Analyst.withoutShortcuts(Boards.ORTHODOX),
                        Analyst.of(Boards.ORTHODOX, Map.of()).orElseThrow())
                .map(analyst -> Boards.ORTHODOX.moves(position).stream()
                        .filter(move -> analyst.prospect(
                                        Boards.ORTHODOX.play(position, move),
                                        aim,
                                        moves - 1,
                                        Budget.nodes(Judge.PROOF_NODES))
                                .reachable())
                        .toList())
                .toList();
        assertFalse(keys.get(0).isEmpty());
        assertEquals(keys.get(0), keys.get(1));
    }

    @Test
    void bothSidesCanWorkTowardsATarget() {
        OrthodoxRules rules = new OrthodoxRules(new Variant.Builder()
                .target("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR")
                .build());
        Function<String, Optional<Boolean>> sound = goal -> new Judge<>(
                        new Task<>(rules, History.from(rules.start()), Goal.parse(goal), 1, List.of()),
                        Judge.READER_NODES)
                .soundness();
        assertEquals(Optional.of(true), sound.apply("helpreach target 1"));
        assertEquals(Optional.of(false), sound.apply("reach target 1"));
    }
}
