package igroteka.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.book.Book;
import igroteka.book.BookReader;
import igroteka.book.Link;
import igroteka.study.Session;
import igroteka.text.Language;
import igroteka.ui.kit.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReaderTest extends WindowTest {
    private static final String SOLVED =
            "```board\nid: one\ngame: queens\nrules: {size: 1}\nmode: solve\n```\n\n<details>\n\nТайный ответ\n\n</details>\n";

    private Book lesson(String text) throws IOException {
        return BookReader.read(Files.writeString(data.resolve("lesson.md"), text));
    }

    private void openBook(Language language) {
        open(BookReader.builtIn(), language, Optional.empty(), 1366, 768);
    }

    private String boardTitle() {
        return onFx(() -> lookup(".board-panel .title").queryLabeled().getText());
    }

    @Test
    void aCardOnTheFirstPageLeadsStraightToItsBoardAndBackReturns() {
        openBook(Language.RU);
        click(".card-eight-queens");
        assertEquals("Восемь ферзей", boardTitle());
        keys(KeyCode.ALT, KeyCode.LEFT);
        assertEquals("Первый ход", boardTitle());
        click(".forward");
        assertTrue(stage.getTitle().startsWith("Лабиринты и расстановки"), stage.getTitle());
    }

    @Test
    void englishStartsAtTheTourWithNoRussianOnTheScreen() {
        openBook(Language.EN);
        assertTrue(stage.getTitle().contains("tour"), stage.getTitle());
        assertFalse(shown().replace("Русский", "").matches("(?s).*[а-я]{2}.*"), shown());
    }

    @Test
    void thePlaceAndTheLookAreKeptBetweenRuns() {
        openBook(Language.RU);
        click(".card-attila-knight");
        click(".larger");
        interact(stage::hide);
        openBook(Language.RU);
        assertEquals("Конь Аттилы", boardTitle());
        assertEquals(115, window.look().zoom());
    }

    @Test
    void searchFindsATitleInAnyCaseAndOpensIt() {
        openBook(Language.RU);
        keys(KeyCode.SHORTCUT, KeyCode.F);
        write("НАПРЯЖЕННЫЙ БОЙ", 0);
        keys(KeyCode.ENTER);
        assertTrue(stage.getTitle().startsWith("Глава 3"), stage.getTitle());
    }

    @Test
    void oneKeyFillsTheScreenAndEscapeReturnsWithTheBoardAsItWas() {
        Session<?, ?> session = openAt("eight-queens");
        keys(KeyCode.F11);
        assertEquals(1, lookup(".enlarged").queryAll().size());
        clickPick("d4");
        keys(KeyCode.ESCAPE);
        assertEquals(0, lookup(".enlarged").queryAll().size());
        assertEquals("Восемь ферзей", boardTitle());
        assertEquals(1, onFx(session::history).plies());
    }

    @Test
    void aFoldOpensWhenItsDiagramIsSolvedAndTheContentsCountIt() throws IOException {
        open(lesson("# Урок\n\n" + SOLVED), Language.RU, Optional.empty(), 1366, 768);
        assertFalse(shown().contains("Тайный ответ"));
        clickPick("a1");
        await(() -> window.progress().isSolved("one"));
        assertTrue(shown().contains("Тайный ответ"));
        click(".open-contents");
        assertTrue(shown().contains("1/1"), shown());
    }

    @Test
    void aFaultyBlockShowsItsFileLineAndCauseInItsOwnPlace() throws IOException {
        open(lesson("До.\n\n```board\ngame: quens\n```\n\nПосле.\n"), Language.RU, Optional.empty(), 1024, 768);
        assertTrue(
                shown().matches("(?s).*До\\..*lesson\\.md:4: Нет игры «quens»\\. Ближайшие: queens.*После\\..*"),
                shown());
    }

    @Test
    void aFactOpensItsEvidenceAndALineLinkMovesTheBoard() throws IOException {
        Book book = lesson(
                "[92](fact:q/solutions) и [b5](line:q/2)\n\n```board\nid: q\ngame: queens\nline: a1 b5 c8\n```\n");
        open(book, Language.RU, Optional.empty(), 1366, 768);
        click(".move-link");
        assertEquals(2, onFx(() -> window.session(book.diagram("q")).history().plies()));
        click(".fact");
        await(() -> !lookup(".sample").queryAll().isEmpty());
        assertTrue(shown().contains("Вы нашли сами: 0 из 92"), shown());
    }

    @Test
    void aLongChapterIsBuiltOnlyWhereItIsSeenAndTheWheelScrollsItOverABoard() throws IOException {
        String sections = IntStream.range(0, 300)
                .mapToObj(n ->
                        "Абзац " + n + ".\n\n```board\nid: q" + n + "\ntitle: Доска " + n + "\ngame: queens\n```\n\n")
                .collect(Collectors.joining());
        open(lesson(sections), Language.RU, Optional.empty(), 1366, 768);
        assertTrue(lookup(".block").queryAll().size() < 30);
        interact(() -> lookup(".board")
                .query()
                .fireEvent(new ScrollEvent(
                        ScrollEvent.SCROLL,
                        0,
                        0,
                        0,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        0,
                        -400,
                        0,
                        -400,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        0,
                        null)));
        settle();
        assertFalse(shown().contains("Абзац 0."));
        keys(KeyCode.END);
        assertEquals("Доска 299", boardTitle());
    }

    @ParameterizedTest
    @CsvSource({"1024,768", "1093,614", "1366,768", "1920,1080"})
    void aBoardWithItsTaskAndControlsFitsTheScreen(int width, int height) {
        Book book = BookReader.builtIn();
        open(book, Language.RU, Optional.of(Link.to(book.diagram("eight-queens"))), width, height);
        Node panel = lookup(".board-panel").match(Node::isFocusWithin).query();
        for (String part : List.of(".title", ".task", ".board", ".feedback", ".options")) {
            Bounds bounds = onFx(
                    () -> panel.lookup(part).localToScene(panel.lookup(part).getLayoutBounds()));
            assertTrue(
                    bounds.getMinX() >= 0
                            && bounds.getMinY() >= 0
                            && bounds.getMaxX() <= width
                            && bounds.getMaxY() <= height,
                    part + " " + bounds);
        }
        assertTrue(panel.lookup(".board").getLayoutBounds().getHeight() >= 260);
    }

    @Test
    void aLetterKeyIsKnownInARussianLayout() {
        assertEquals(
                KeyCode.Z,
                Keys.code(new KeyEvent(KeyEvent.KEY_PRESSED, "", "я", KeyCode.UNDEFINED, false, true, false, false)));
    }
}
