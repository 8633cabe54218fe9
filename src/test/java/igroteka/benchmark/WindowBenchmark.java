package igroteka.benchmark;

import igroteka.book.Book;
import igroteka.book.BookReader;
import igroteka.book.Chapter;
import igroteka.book.Link;
import igroteka.progress.DataFolder;
import igroteka.text.Language;
import igroteka.ui.Launch;
import igroteka.ui.MainWindow;
import igroteka.ui.kit.Column;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.testfx.util.WaitForAsyncUtils;

/** Pages through the whole book in a 1366×768 window with no display, and watches the heap. */
final class WindowBenchmark {
    private static final int PATIENCE_MILLIS = 60_000;

    private WindowBenchmark() {}

    static Stream<Figure> figures() {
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
        Platform.startup(() -> {});
        Book book = BookReader.builtIn();
        Stage stage = onFx(Stage::new);
        MainWindow window = onFx(() -> {
            MainWindow opened = new MainWindow(
                    stage,
                    new Launch(
                            book,
                            new DataFolder(Files.createTempDirectory("igroteka")),
                            Optional.empty(),
                            Optional.of(Language.RU),
                            Optional.empty()));
            stage.setWidth(1366);
            stage.setHeight(768);
            stage.show();
            return opened;
        });
        List<Figure> figures = new ArrayList<>();
        for (int pass = 1; pass <= 2; pass++) {
            double slowest = book.chapters().stream()
                    .mapToDouble(chapter -> pageThrough(stage, window, chapter))
                    .max()
                    .orElseThrow();
            System.gc();
            figures.add(new Figure(
                    "slowest opening of a chapter, pass " + pass, slowest, "ms", pass == 1 ? "" : "at most 200"));
            figures.add(new Figure(
                    "live heap after paging through the book, pass " + pass,
                    (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1e6,
                    "MB",
                    "under 300"));
        }
        return figures.stream();
    }

    /** Returns how long the chapter took to open. */
    private static double pageThrough(Stage stage, MainWindow window, Chapter chapter) {
        double opening = Figure.millis(() -> laidOut(stage, () -> window.follow(new Link.ToText(chapter.id(), ""))));
        Column column = onFx(() -> (Column) stage.getScene().lookup(".column"));
        for (int row = 0; row < chapter.blocks().size(); row += 2) {
            int top = row;
            laidOut(stage, () -> column.scrollTo(top, 0));
        }
        return opening;
    }

    private static void laidOut(Stage stage, Runnable change) {
        WaitForAsyncUtils.waitForAsyncFx(PATIENCE_MILLIS, () -> {
            change.run();
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }

    private static <T> T onFx(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE_MILLIS, work);
    }
}
