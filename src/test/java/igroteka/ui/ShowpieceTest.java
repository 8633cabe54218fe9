package igroteka.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.engine.History;
import igroteka.engine.goal.Judge;
import igroteka.game.Game;
import igroteka.game.Overlay;
import igroteka.progress.DataFolder;
import igroteka.progress.Progress;
import igroteka.study.Feedback;
import igroteka.study.Session;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each showpiece is solved in the window as a reader would: by clicks, and by keyboard alone. */
class ShowpieceTest extends WindowTest {
    static Stream<String> showpieces() {
        return Stream.of("sea-battle-endgame", "cat-and-mouse", "eight-queens", "attila-knight", "slither-trapped");
    }

    /** Plays to the end with a judge of the test's own choosing the moves, since the replies are the program's to choose. */
    private <P, M> void solve(Session<P, M> session, BiConsumer<String, List<String>> hand) {
        Judge<P, M> judge = new Judge<>(session.setup().task().orElseThrow(), Judge.READER_NODES);
        Game<P, M> game = session.setup().game();
        while (!onFx(session::over)) {
            History<P, M> before = onFx(session::history);
            M move = judge.hint(before).orElseThrow();
            hand.accept(
                    game.writeMove(before.position(), move),
                    game.picks(before.position(), move).get(0));
            awaitTurn(session);
            assertTrue(onFx(session::history).plies() > before.plies(), game.writeMove(before.position(), move));
        }
        assertTrue(shown().contains("Решено!"), shown());
        String id = session.setup().diagram().id();
        assertEquals(
                List.of(id),
                new Progress(new DataFolder(data).journal(DataFolder.DEFAULT_LEARNER), "igroteka")
                        .load()
                        .solved());
    }

    @ParameterizedTest
    @MethodSource("showpieces")
    void isSolvedByClicks(String id) {
        Session<?, ?> session = openAt(id);
        if (session.setup().game().overlays().stream().anyMatch(overlay -> overlay.kind() == Overlay.Kind.OPENING)) {
            click(".board");
        }
        solve(session, (move, picks) -> picks.forEach(this::clickPick));
    }

    @ParameterizedTest
    @MethodSource("showpieces")
    void isSolvedByTypingTheMoves(String id) {
        solve(openAt(id), (move, picks) -> write(move, 0).push(KeyCode.ENTER));
    }

    @Test
    void arrowsAndEnterMakeMoves() {
        Session<?, ?> session = openAt("first-move");
        type(KeyCode.RIGHT, 4).type(KeyCode.UP).type(KeyCode.ENTER);
        type(KeyCode.RIGHT).type(KeyCode.UP, 2).type(KeyCode.SPACE);
        awaitTurn(session);
        assertTrue(shown().contains("Решено!"), shown());
    }

    @Test
    void aQueenIsDraggedToAnotherSquareAndOffTheBoard() {
        Session<?, ?> session = openAt("eight-queens");
        clickPick("a1");
        drag(place("a1")).dropTo(place("c4"));
        assertEquals("queens=c4", position(session));
        drag(place("c4")).dropTo(place("a4").subtract(120, 0));
        assertEquals("queens=", position(session));
        keys(KeyCode.SHORTCUT, KeyCode.Z);
        assertEquals("queens=c4", position(session));
    }

    @Test
    void aWrongPlacingIsRefutedOnTheBoardAndCanBeTakenBack() {
        Session<?, ?> session = openAt("cat-and-mouse");
        clickPick("a4");
        clickPick("h4");
        awaitTurn(session);
        assertEquals(1 + 7, onFx(session::history).plies());
        assertEquals(Feedback.Tone.BAD, onFx(session::feedback).tone());
        click(".undo");
        assertEquals(0, onFx(session::history).plies());
    }

    @Test
    void theComputerAnswersInSlither() {
        Session<?, ?> session = openAt("slither");
        clickPick("c3");
        clickPick("c4");
        awaitTurn(session);
        assertEquals(2, onFx(session::history).plies());
    }

    private static <P, M> String position(Session<P, M> session) {
        return onFx(() -> session.setup().game().writePosition(session.history().position()));
    }
}
