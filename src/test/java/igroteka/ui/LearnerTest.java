package igroteka.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.book.BookReader;
import igroteka.book.Diagram;
import igroteka.book.Key;
import igroteka.book.Link;
import igroteka.progress.Mastery;
import igroteka.study.Session;
import igroteka.text.Language;
import igroteka.ui.board.BoardPanel;
import igroteka.ui.kit.Layers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A learner's own screens, and what lasts from one run to the next. */
class LearnerTest extends WindowTest {
    private static final String BOOK = """
            # Ферзи

            ```board
            {id: one, title: Первая, game: queens, rules: {size: 4}, position: "queens=a2,b4", mode: solve, level: 1}
            ```

            ```board
            {id: two, title: Вторая, game: queens, rules: {size: 5}, mode: solve, level: 2}
            ```
            """;

    @TempDir
    Path folder;

    private void start(String text) throws IOException {
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        open(
                BookReader.read(Files.writeString(folder.resolve("book.md"), text)),
                Language.RU,
                Optional.empty(),
                1366,
                768);
    }

    private Session<?, ?> session(String id) {
        return onFx(() -> window.session(window.book().diagram(id)));
    }

    private void play(String id, String... moves) {
        interact(() -> window.follow(Link.to(window.book().diagram(id))));
        Session<?, ?> session = session(id);
        for (String move : moves) {
            interact(() -> session.type(move));
            awaitTurn(session);
        }
    }

    private void awaitText(String text) {
        await(() -> !lookup(text).queryAll().isEmpty());
    }

    @Test
    void aReturningLearnerContinuesTheirUnfinishedBoard() throws IOException {
        start(BOOK);
        assertFalse(shown().contains("С возвращением"));
        keys(KeyCode.CONTROL, KeyCode.U);
        click(".change-learner");
        awaitText(".new-name");
        interact(() -> lookup(".new-name").queryAs(TextField.class).setText("Маша"));
        keys(KeyCode.ENTER);
        await(() -> window.learner().equals("Маша"));
        play("two", "a1", "b3");
        start(BOOK);
        assertTrue(shown().contains("С возвращением, Маша!"));
        click(".proceed");
        assertEquals(
                "two",
                onFx(() -> lookup(".board-panel")
                        .queryAs(BoardPanel.class)
                        .diagram()
                        .id()));
        click(".undo");
        assertEquals(1, session("two").history().plies());
        start(BOOK.replace("size: 5", "size: 6"));
        assertEquals(0, session("two").history().plies());
    }

    @Test
    void solvingAgainClearsTheBoardAndTheHelpButKeepsTheTick() throws IOException {
        start(BOOK);
        interact(session("one")::hint);
        play("one", "c1", "d3");
        assertEquals(Mastery.HELPED, window.progress().mastery("one"));
        click(".again");
        assertEquals(0, session("one").history().plies());
        assertTrue(window.progress().isSolved("one"));
        play("one", "c1", "d3");
        assertEquals(Mastery.SOLVED, window.progress().mastery("one"));
    }

    @Test
    void puzzlesAreFilteredAndNewOnesAreMade() throws IOException {
        start(BOOK);
        keys(KeyCode.CONTROL, KeyCode.E);
        assertEquals(2, lookup(".task-card").queryAll().size());
        interact(() ->
                lookup(".by-level").queryAs(ChoiceBox.class).getSelectionModel().select(2));
        settle();
        assertEquals(
                "Вторая. Уровень 2. Ещё не начата", lookup(".task-card").query().getAccessibleText());
        click(".practise");
        awaitText(".sheet .board-panel");
        Diagram made = lookup(".sheet .board-panel").queryAs(BoardPanel.class).diagram();
        assertEquals(Optional.of(2), made.level());
        assertEquals(Optional.of("queens"), made.text(Key.GAME));
    }

    @Test
    void anAttemptIsReplayedAfterItsDiagramHasGone() throws IOException {
        start(BOOK);
        play("one", "c1", "d3");
        start(BOOK.replace("id: one", "id: other"));
        keys(KeyCode.CONTROL, KeyCode.U);
        click(".attempt-card");
        keys(KeyCode.END);
        assertTrue(shown().contains("Ход 2 из 2: d3"));
    }

    @Test
    void aBookmarkIsKept() throws IOException {
        start(BOOK);
        keys(KeyCode.CONTROL, KeyCode.B);
        keys(KeyCode.SPACE);
        start(BOOK);
        keys(KeyCode.CONTROL, KeyCode.B);
        assertEquals(1, lookup(".bookmark").queryAll().size());
    }

    @Test
    void anImportedJournalGoesToTheLearnerItNames() throws IOException {
        start(BOOK);
        interact(() -> window.screens().importFrom(Path.of("src/test/resources/journal-1.jsonl")));
        awaitText("Успехи: Алёна");
        assertTrue(shown().contains("Решено 1 из 2, из них с подсказкой 1"));
    }

    @Test
    void aDiskThatRefusesIsReportedOnceAndTriedAgain() throws IOException {
        Path obstacle = Files.createFile(data.resolve("journals"));
        start(BOOK);
        Layers layers = (Layers) stage.getScene().getRoot();
        play("one", "c1");
        await(layers::isShowing);
        interact(layers::hide);
        play("one", "d3");
        assertFalse(layers.isShowing());
        assertTrue(shown().contains("Решить заново"));
        Files.delete(obstacle);
        start(BOOK);
        assertTrue(window.progress().isSolved("one"));
    }
}
