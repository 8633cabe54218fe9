package igroteka.ui.present;

import igroteka.ui.kit.Look;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableList;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.WindowEvent;

/**
 * Keeps the slides on the second screen and the teacher's console on the first. With one screen, or when the projector
 * is unplugged, the slides take the first and the console is put away.
 */
final class Screens {
    private final Stage projector = new Stage(StageStyle.UNDECORATED);
    private final Stage desk = new Stage();
    private final Console console;
    private final ObservableList<Rectangle2D> displays;
    private final ListChangeListener<Rectangle2D> replug = change -> arrange();

    Screens(
            Parent slides,
            Console console,
            ObservableList<Rectangle2D> displays,
            Consumer<KeyEvent> keys,
            Runnable closed) {
        this.console = console;
        this.displays = displays;
        projector.setScene(new Scene(slides));
        desk.setScene(new Scene(console));
        for (Stage stage : List.of(projector, desk)) {
            stage.getScene().addEventFilter(KeyEvent.ANY, keys::accept);
        }
        projector.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        projector.setFullScreenExitHint("");
        desk.setOnCloseRequest(event -> close());
        projector.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            displays.removeListener(replug);
            console.setActive(false);
            desk.hide();
            closed.run();
        });
    }

    static ObservableList<Rectangle2D> attached() {
        Supplier<List<Rectangle2D>> bounds = () -> Screen.getScreens().stream()
                .sorted(Comparator.comparing(screen -> !screen.equals(Screen.getPrimary())))
                .map(Screen::getBounds)
                .toList();
        ObservableList<Rectangle2D> displays = FXCollections.observableArrayList(bounds.get());
        Screen.getScreens().addListener((ListChangeListener<Screen>) change -> displays.setAll(bounds.get()));
        return displays;
    }

    Stage projector() {
        return projector;
    }

    Console console() {
        return console;
    }

    void dress(Look look) {
        for (Stage stage : List.of(projector, desk)) {
            look.dress(stage.getScene());
            stage.getScene().getStylesheets().add(Look.styleSheet("projection"));
        }
        projector.setTitle(look.say("classroom.projector"));
        desk.setTitle(look.say("classroom.console"));
    }

    void open() {
        displays.addListener(replug);
        arrange();
    }

    void close() {
        projector.hide();
    }

    private void arrange() {
        if (displays.isEmpty()) {
            return;
        }
        // Mirrored screens have one origin, and whatever the teacher saw the class would see too.
        Rectangle2D own = displays.get(0);
        Rectangle2D wall = displays.stream()
                .filter(other -> other.getMinX() != own.getMinX() || other.getMinY() != own.getMinY())
                .findFirst()
                .orElse(own);
        console.setActive(wall != own);
        if (wall == own) {
            desk.hide();
        } else {
            cover(desk, own);
        }
        projector.setFullScreen(false);
        cover(projector, wall);
        projector.setFullScreen(Screen.getScreens().stream()
                .anyMatch(screen -> screen.getBounds().equals(wall)));
    }

    private static void cover(Stage stage, Rectangle2D screen) {
        stage.setX(screen.getMinX());
        stage.setY(screen.getMinY());
        stage.setWidth(screen.getWidth());
        stage.setHeight(screen.getHeight());
        stage.show();
    }
}
