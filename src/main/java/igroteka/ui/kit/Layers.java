package igroteka.ui.kit;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import org.kordamp.ikonli.feather.Feather;

/** What can lie over the page: a drawer at the side, a board on the full screen, a sheet, and a warning. */
public final class Layers extends NotificationPane {
    private final StackPane stack = new StackPane();
    private final Deque<Runnable> onClose = new ArrayDeque<>();

    public Layers(Node page) {
        stack.getChildren().add(page);
        setContent(stack);
        setShowFromTop(false);
        getStyleClass().add("layers");
    }

    /** Opens a layer; the rest of the window is dimmed and out of the keyboard's reach, and a click there closes it. */
    public void open(Region content, Pos where, Node focus, Runnable closed) {
        Node focused = getScene().getFocusOwner();
        StackPane veil = Controls.styled(new StackPane(content), "veil");
        StackPane.setAlignment(content, where);
        veil.setOnMousePressed(event -> {
            if (event.getTarget() == veil) {
                closeTop();
            }
        });
        stack.getChildren().get(stack.getChildren().size() - 1).setDisable(true);
        stack.getChildren().add(veil);
        veil.applyCss();
        focus.requestFocus();
        onClose.push(() -> {
            if (focused != null) {
                focused.requestFocus();
            }
            closed.run();
        });
    }

    public void openSheet(String title, Region content, Look look) {
        Button close = Controls.icon(Feather.X, look.say("ui.close"), this::closeTop, "flat", "close");
        BorderPane sheet = Controls.styled(new BorderPane(content), "sheet");
        sheet.setTop(Controls.styled(new HBox(Controls.text(title, "title"), Controls.spring(), close), "title-row"));
        sheet.setMaxWidth(look.em(84));
        StackPane.setMargin(sheet, new Insets(look.em(1.5)));
        open(sheet, Pos.CENTER, close, () -> {});
    }

    /** Returns whether there was a layer to close. */
    public boolean closeTop() {
        if (onClose.isEmpty()) {
            return false;
        }
        stack.getChildren().remove(stack.getChildren().size() - 1);
        stack.getChildren().get(stack.getChildren().size() - 1).setDisable(false);
        onClose.pop().run();
        return true;
    }

    /** Shows good news for a few seconds; a warning, shown by {@link #show(String)}, stays until it is closed. */
    public void tell(String news) {
        PseudoClass good = PseudoClass.getPseudoClass("news");
        pseudoClassStateChanged(good, true);
        show(news);
        PauseTransition reading = new PauseTransition(Duration.millis(2000 + 50.0 * news.length()));
        reading.setOnFinished(event -> {
            if (news.equals(getText())) {
                hide();
            }
        });
        setOnHidden(event -> pseudoClassStateChanged(good, false));
        reading.play();
    }

    public void closeAll() {
        if (closeTop()) {
            closeAll();
        }
    }
}
