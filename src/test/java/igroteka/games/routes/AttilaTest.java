package igroteka.games.routes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.authoring.Facts;
import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Value;
import igroteka.game.Typing;
import igroteka.game.View;
import igroteka.picture.Contour;
import igroteka.picture.Picture;
import igroteka.picture.Shape;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AttilaTest {
    private static final String PRINTED_ROUTE = "f6 e8 g7 e6 f8 g6 e7 c6 a5 b3 d2 b1 a3 b5 d6 f7 h6 g4";

    private final Attila game = new Attila(8);

    private History<Raid, Cell> after(String moves) {
        History<Raid, Cell> history = History.from(game.rules().start());
        for (String move : moves.split(" ")) {
            history = history.then(game.rules(), Typing.legalMove(game, history.position(), move));
        }
        return history;
    }

    @Test
    void thePrintedRouteSolvesTheMaze() {
        assertEquals(
                1,
                game.rules()
                        .outcome(after(PRINTED_ROUTE).position())
                        .orElseThrow()
                        .lead(0));
    }

    @ParameterizedTest
    @CsvSource({
        "solutions,2",
        "distance,18",
        "best,f6 h6",
        "squares,35",
        "edges,39",
        "ways-to-king,20",
        "traps,18",
        "distance-to-king,8",
        "shortest-ways-to-king,4",
        "shortest-traps,3",
        "dead-ends,94"
    })
    void theMazeHasItsKnownCounts(String fact, String value) {
        assertEquals(
                value,
                new Facts<>(game, game.rules().start(), Optional.empty())
                        .find(fact, Budget.nodes(Judge.PROOF_NODES))
                        .orElseThrow()
                        .value());
    }

    @ParameterizedTest
    @CsvSource({
        "e5,burning",
        "a8,not-a-jump",
        "f6 g4,home-closed",
        "f6 e8 f6,burnt",
        "g4,already-there",
        "a1-b3,no-knight"
    })
    void aRefusalNamesTheBrokenRule(String moves, String reason) {
        assertEquals(
                "routes." + reason,
                assertThrows(BadInput.class, () -> after(moves)).reason().key());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Nf6", "Кf6", "g4-f6", "Kg4—f6", "F6"})
    void aMoveMayBeTypedAsInChess(String move) {
        assertEquals(after("f6").position(), after(move).position());
    }

    @ParameterizedTest
    @CsvSource({"f2,king-cut-off", "f6 e8 d6 b5,return-cut-off", "f6 e8 d6 b5 a7 c6 a5 b3,home-cut-off"})
    void aLostRaidIsExplained(String moves, String reason) {
        assertEquals(
                "routes." + reason, game.diagnosis(after(moves)).orElseThrow().key());
    }

    @Test
    void aKingWithOneApproachIsBehindABottleneck() {
        Raid raid = game.readPosition("knight=h8 king=a1 burning=b3");
        assertEquals(Optional.of(Message.of("routes.bottleneck", "c2")), game.diagnosis(History.from(raid)));
    }

    @Test
    void aKnightWithNoJumpHasFailed() {
        assertEquals(
                Optional.of(Outcome.failed(Message.of("routes.shut-in-near-home", "h2"))),
                game.rules().outcome(after("h2").position()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"knight=a1 king=a1", "knight=a1 king=b3 burning=b3", "knight=a1 king=b3 trail=a1", "king=b3"})
    void anImpossiblePositionIsRefused(String position) {
        assertThrows(BadInput.class, () -> game.readPosition(position));
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 9, 10})
    void everySizeStartsWithAMazeThatTakesSomeRiding(int size) {
        AttilaRules rules = new Attila(size).rules();
        assertTrue(rules.value(rules.start(), Budget.nodes(Judge.PROOF_NODES))
                        .orElseThrow()
                        .plies()
                        .orElseThrow()
                >= 6);
    }

    @Test
    void theFlowAgreesWithTheGenericSearchAndEveryLossHasAReason() {
        AttilaRules rules = new Attila(5).rules();
        Random random = new Random(5);
        for (int maze = 0; maze < 150; maze++) {
            int[] squares = random.ints(0, 25).distinct().limit(10).toArray();
            Raid raid = Raid.setOut(
                    squares[0], squares[1], Bits.of(Arrays.stream(squares).skip(2)));
            while (rules.outcome(raid).isEmpty()) {
                Budget budget = Budget.nodes(Judge.PROOF_NODES);
                Value searched = Analyst.withoutShortcuts(rules).value(raid, 0, budget);
                assertEquals(searched, rules.value(raid, budget).orElseThrow(), raid.toString());
                assertEquals(searched.lead() < 0, rules.obstacle(raid).isPresent(), raid.toString());
                List<Cell> moves = rules.moves(raid);
                raid = rules.play(raid, moves.get(random.nextInt(moves.size())));
            }
        }
    }

    @Test
    void bothLayoutsHaveTheSameKeyedElementsAndBounds() {
        History<Raid, Cell> history = after("f6 e8 g7 e6 f8 g6 e7 c6 a5 b3 d2");
        Picture board = game.picture(new View<>(history, 0, List.of(), Set.of()));
        Picture unfolded = game.picture(new View<>(history, 0, List.of(), Set.of("unfolded")));
        assertEquals(board.bounds(), unfolded.bounds());
        assertTrue(structure(board).containsAll(structure(unfolded)));
        assertEquals(35, unfolded.targets().size());
    }

    private static List<String> structure(Picture picture) {
        return picture.elements().stream()
                .map(element -> element instanceof Shape shape
                        ? shape.key()
                                + shape.contour().segments().stream()
                                        .map(Contour.Segment::kind)
                                        .toList()
                        : element.key())
                .toList();
    }
}
