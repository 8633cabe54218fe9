package igroteka.benchmark;

import igroteka.book.Book;
import igroteka.book.BookReader;
import igroteka.book.Link;
import igroteka.progress.DataFolder;
import igroteka.study.Session;
import igroteka.text.Language;
import igroteka.ui.Launch;
import igroteka.ui.MainWindow;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import org.testfx.util.WaitForAsyncUtils;

/** The real window, 1366×768, on no display. */
record Offscreen(Stage stage, MainWindow window) {
    private static final int PATIENCE_MILLIS = 60_000;
    private static final int SETTLING_MILLIS = 500;
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    static Offscreen open(Language language, Optional<Link> at, boolean present) {
        if (!STARTED.getAndSet(true)) {
            Map.of(
                            "glass.platform",
                            "Monocle",
                            "monocle.platform",
                            "Headless",
                            "prism.order",
                            "sw",
                            "headless.geometry",
                            "1366x768-32")
                    .forEach(System::setProperty);
            Platform.startup(() -> Platform.setImplicitExit(false));
        }
        Book book = BookReader.builtIn();
        return onFx(() -> {
            Stage stage = new Stage();
            MainWindow window = new MainWindow(
                    stage,
                    new Launch(
                            book,
                            new DataFolder(Files.createTempDirectory("igroteka")),
                            Optional.empty(),
                            Optional.of(language),
                            at,
                            present));
            stage.setWidth(1366);
            stage.setHeight(768);
            stage.show();
            return new Offscreen(stage, window);
        });
    }

    /** Makes a change and waits until the window has been laid out afresh. */
    void change(Runnable change) {
        WaitForAsyncUtils.waitForAsyncFx(PATIENCE_MILLIS, () -> {
            change.run();
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }

    /** Goes to a diagram, and returns its session. */
    Session<?, ?> visit(String id) {
        change(() -> window.follow(Link.to(window.book().diagram(id))));
        return onFx(() -> window.session(window.book().diagram(id)));
    }

    /** Brings the pointer to the board, as a reader does before a move. */
    void point() {
        rest(SETTLING_MILLIS);
        change(() -> {
            Node board = stage.getScene().lookup(".board");
            Bounds place = board.localToScreen(board.getLayoutBounds());
            new Robot().mouseMove(place.getCenterX(), place.getCenterY());
        });
    }

    void close() {
        change(stage::hide);
    }

    static void rest(int millis) {
        WaitForAsyncUtils.sleep(millis, TimeUnit.MILLISECONDS);
    }

    static <T> T onFx(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE_MILLIS, work);
    }
}
