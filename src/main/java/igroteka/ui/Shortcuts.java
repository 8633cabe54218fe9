package igroteka.ui;

import igroteka.ui.kit.Keys;
import igroteka.ui.teach.TeacherMenu;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** The keys and mouse buttons that work anywhere in the window. */
final class Shortcuts {
    private Shortcuts() {}

    static void install(Scene scene, MainWindow window) {
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> action(event, window).ifPresent(action -> {
                    event.consume();
                    action.run();
                }));
        // A board uses Esc first, to drop a piece that is in hand.
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                window.closeLayer();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE
                    && (event.getTarget() instanceof TreeView || event.getTarget() instanceof ListView)) {
                event.consume();
                window.closeLayer();
            }
        });
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getButton() == MouseButton.BACK || event.getButton() == MouseButton.FORWARD) {
                window.pages().retrace(event.getButton() == MouseButton.BACK);
            }
        });
        scene.addEventHandler(ScrollEvent.SCROLL, event -> {
            if (event.isShortcutDown() && event.getDeltaY() != 0) {
                window.restyle(window.look().zoomed((int) Math.signum(event.getDeltaY())));
            }
        });
    }

    private static Optional<Runnable> action(KeyEvent event, MainWindow window) {
        KeyCode key = Keys.code(event);
        if (event.isShortcutDown()) {
            return Optional.ofNullable(
                    switch (key) {
                        case F -> window.drawers()::showSearch;
                        case T -> window.drawers()::showContents;
                        case E -> window.screens()::showTasks;
                        case U -> window.screens()::showProgress;
                        case B -> window.drawers()::showBookmarks;
                        case G -> window::proceed;
                        case PLUS, EQUALS, ADD ->
                            () -> window.restyle(window.look().zoomed(1));
                        case MINUS, SUBTRACT ->
                            () -> window.restyle(window.look().zoomed(-1));
                        default -> null;
                    });
        }
        if (event.isAltDown() && (key == KeyCode.LEFT || key == KeyCode.RIGHT)) {
            return Optional.of(() -> window.pages().retrace(key == KeyCode.LEFT));
        }
        if (key == KeyCode.F5) {
            return Optional.of(() -> TeacherMenu.present(window));
        }
        return key == KeyCode.F11 ? Optional.of(window.pages()::toggleFullScreen) : Optional.empty();
    }
}
