package igroteka.ui.present;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.book.Book;
import igroteka.book.BookReader;
import igroteka.book.Chapter;
import igroteka.book.Chosen;
import igroteka.book.Diagram;
import igroteka.book.Setup;
import igroteka.book.Slide;
import igroteka.book.Slides;
import igroteka.picture.Picture;
import igroteka.picture.Shape;
import igroteka.study.Session;
import igroteka.text.Language;
import igroteka.text.Message;
import igroteka.ui.WindowTest;
import igroteka.ui.kit.Look;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class ProjectionTest extends WindowTest {
    private static final Rectangle2D PROJECTOR = new Rectangle2D(0, 0, 1024, 768);
    private static final String LESSON = """
            # Урок

            <details class="teacher">

            Заметка для учителя.

            </details>

            ```board
            id: knight
            game: attila
            mode: solve
            line: f6 e8 g7
            ```

            <details><summary>Ответ</summary>

            Тайный ответ.

            </details>

            ## Дальше

            ```board
            id: shown
            game: queens
            mode: show
            line: a1 b5
            ```

            ```board
            id: cats
            game: cat-and-mouse
            position: mouse=d4
            mode: solve
            ```

            ```board
            id: queens
            game: queens
            rules: {size: 4}
            mode: solve
            ```
            """;

    private final ObservableList<Rectangle2D> displays = FXCollections.observableArrayList(PROJECTOR);
    private Book book;
    private Projection projection;

    private Session<?, ?> project(String id) throws IOException {
        book = BookReader.read(Files.writeString(data.resolve("lesson.md"), LESSON));
        open(book, Language.RU, Optional.empty(), 1024, 768);
        interact(() -> {
            projection = new Projection(window, book.chapters().get(0), 0, Optional.of(book.diagram(id)), displays);
            stage.hide();
            stage = projection.stage();
            stage.requestFocus();
        });
        targetWindow(stage);
        settle();
        return onFx(() -> projection.session(book.diagram(id)));
    }

    private String onTheWall() {
        return onFx(() -> words(stage.getScene().getRoot()));
    }

    private static String words(Node node) {
        if (node instanceof Parent parent) {
            return parent.getChildrenUnmodifiable().stream()
                    .filter(Node::isVisible)
                    .map(ProjectionTest::words)
                    .collect(Collectors.joining(" "));
        }
        return node instanceof Text text ? text.getText() : "";
    }

    private boolean blank() {
        return onFx(() -> lookup(".blank").query().isVisible());
    }

    private void call(String move) {
        keys(KeyCode.ENTER);
        write(move, 0);
        keys(KeyCode.ENTER);
    }

    @Test
    void theClickerStepsThroughAShownLineButNeverIntoASolution() throws IOException {
        Session<?, ?> puzzle = project("knight");
        StringBuilder seen = new StringBuilder();
        for (int click = 0; click < 4; click++) {
            keys(KeyCode.PAGE_DOWN);
            seen.append(onTheWall());
        }
        assertEquals(
                List.of(0, 2),
                onFx(() -> List.of(
                        puzzle.history().plies(),
                        projection.session(book.diagram("shown")).history().plies())));
        assertFalse(seen.toString().contains("Тайный") || seen.toString().contains("Заметка"), seen.toString());
    }

    @Test
    void theTeacherRevealsTheLineAndThenTheFoldedAnswer() throws IOException {
        Session<?, ?> puzzle = project("knight");
        keys(KeyCode.S);
        keys(KeyCode.RIGHT);
        assertEquals(1, onFx(puzzle::history).plies());
        keys(KeyCode.S);
        assertTrue(onTheWall().contains("Тайный ответ."));
    }

    @Test
    void typingB3DoesNotBlankTheScreenAndSolvingEarnsNoProgress() throws IOException {
        Session<?, ?> queens = project("queens");
        keys(KeyCode.ENTER);
        type(KeyCode.B, KeyCode.DIGIT4, KeyCode.ENTER);
        assertFalse(blank());
        List.of("a2", "c1", "d3").forEach(this::call);
        await(queens::over);
        assertFalse(onFx(() -> window.progress().isSolved("queens")));
        keys(KeyCode.B);
        assertTrue(blank());
        interact(() -> stage.getScene()
                .getRoot()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "ю", KeyCode.UNDEFINED, false, false, false, false)));
        assertFalse(blank());
    }

    @Test
    void f6TypedInARussianLayoutIsPreviewedAndPlayed() throws IOException {
        Session<?, ?> knight = project("knight");
        keys(KeyCode.ENTER);
        write("а6", 0);
        assertEquals("f6", lookup(".called-move").queryTextInputControl().getText());
        Picture board = onFx(knight::picture);
        Picture layer = onFx(() -> projection.room().orElseThrow().overlay(board, "f6"));
        assertTrue(((Shape) layer.over().get(0))
                .contour()
                .bounds()
                .contains(board.target("f6").orElseThrow().centre()));
        keys(KeyCode.ENTER);
        assertEquals(1, onFx(knight::history).plies());
    }

    @Test
    void aVerdictAndItsRefutationWaitForTheTeacher() throws IOException {
        Session<?, ?> cats = project("cats");
        call("a4,h4");
        await(() ->
                projection.room().orElseThrow().feedback().sentences().contains(Message.of("classroom.verdict-held")));
        assertEquals(1, onFx(cats::history).plies());
        keys(KeyCode.V);
        await(cats::over);
        assertTrue(onTheWall().contains("цели уже не достичь"));
    }

    @Test
    void candidatesAreLetteredAndValuedWithoutBeingPlayed() throws IOException {
        Session<?, ?> knight = project("knight");
        keys(KeyCode.G);
        clickPick("f6");
        clickPick("h2");
        assertTrue(onTheWall().contains("А) f6, Б) h2."), onTheWall());
        keys(KeyCode.V);
        await(() -> projection.room().orElseThrow().feedback().toString().contains("worth"));
        assertTrue(onTheWall().contains("А) f6 — ведёт к цели, Б) h2 — ошибка."), onTheWall());
        assertEquals(0, onFx(knight::history).plies());
    }

    @Test
    void thePenDrawsOverTheBoardAndMakesNoMove() throws IOException {
        Session<?, ?> knight = project("knight");
        keys(KeyCode.P);
        drag(place("f6")).dropTo(place("b2"));
        Supplier<Integer> strokes = () -> onFx(() -> projection
                .room()
                .orElseThrow()
                .overlay(knight.picture(), "")
                .elements()
                .size());
        assertEquals(List.of(1, 0), List.of(strokes.get(), onFx(knight::history).plies()));
        keys(KeyCode.C);
        assertEquals(0, strokes.get());
    }

    @Test
    void theSecondScreenHasTheAnswersAndUnpluggingItLosesNothing() throws IOException {
        displays.setAll(List.of(new Rectangle2D(0, 0, 890, 700), new Rectangle2D(890, 0, 1024, 768)));
        project("knight");
        await(() -> !lookup(".move-values .label").queryAll().isEmpty());
        assertEquals(890, stage.getX());
        for (String secret : List.of("f6, h6 — ведёт к цели", "f6  e8  g7", "Тайный ответ.", "Заметка для учителя.")) {
            assertTrue(shown().contains(secret), secret + " in " + shown());
            assertFalse(onTheWall().contains(secret), secret);
        }
        interact(() -> displays.remove(1));
        assertEquals(List.of(stage), onFx(() -> List.copyOf(Window.getWindows())));
        assertEquals(0, stage.getX());
    }

    /** The text's type stays at least 20 pixels on 768 lines, and no word leaves its column. */
    @Test
    void everySlideOfTheBookAndTheLessonsFitsBothScreensInLargeType() {
        Book whole = BookReader.builtIn();
        open(whole, Language.RU, Optional.empty(), 1024, 768);
        List<String> cramped = new ArrayList<>();
        Stream<Chapter> lessons = BookReader.lessons().stream().flatMap(lesson -> lesson.chapters().stream());
        for (Chapter chapter : Stream.concat(Chosen.chapters(whole), lessons).toList()) {
            interact(() -> {
                Pane screen = new Pane();
                Scene scene = new Scene(screen);
                window.look().dress(scene);
                scene.getStylesheets().add(Look.styleSheet("projection"));
                for (Slide slide : Slides.of(chapter)) {
                    Optional<Setup<?, ?>> setup = slide.diagram()
                            .filter(any -> slide.kind() == Slide.Kind.BOARD)
                            .map(Setup::of);
                    SlideView view = new SlideView(
                            window, chapter, slide, slide.diagram().map(any -> new Region()), setup);
                    Region roomForAVerdict = new Region();
                    roomForAVerdict.setMinHeight(slide.diagram().isPresent() ? 110 : 0);
                    view.setControls(roomForAVerdict);
                    view.setManaged(false);
                    screen.getChildren().setAll(view);
                    screen.applyCss();
                    if (!fits(view, 1024, 768) || !fits(view, 1920, 1080)) {
                        cramped.add(chapter.id() + ": " + slide.heading() + " "
                                + slide.diagram().map(Diagram::id).orElse("") + " " + slide.kind() + " "
                                + view.magnification());
                    }
                }
            });
        }
        assertEquals(List.of(), cramped);
    }

    private static boolean fits(SlideView view, int width, int height) {
        int toolBar = 32;
        double trailingSpace = height / 50.0;
        view.resize(width, height - toolBar);
        view.layout();
        Node column = view.lookup(".fitted");
        Bounds room = column.localToScene(column.getLayoutBounds());
        return view.magnification() * 16.8 >= 20.0 * height / 768
                && column.lookupAll(".run").stream()
                        .map(run -> run.localToScene(run.getLayoutBounds()))
                        .allMatch(run ->
                                run.getMaxX() <= room.getMaxX() + trailingSpace && run.getMaxY() <= room.getMaxY() + 2);
    }
}
