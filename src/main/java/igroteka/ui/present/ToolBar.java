package igroteka.ui.present;

import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The strip of buttons at the foot of the screen, for a mouse or a touch screen. Each names its key in a tooltip. */
final class ToolBar extends HBox {
    private static final Set<Action> NEED_A_BOARD = EnumSet.of(
            Action.TYPE,
            Action.VERDICT,
            Action.HINT,
            Action.VOTE,
            Action.PEN,
            Action.ARROW,
            Action.HIGHLIGHT,
            Action.CLEAR,
            Action.SETTINGS);

    private final Map<Action, Button> buttons = new EnumMap<>(Action.class);
    private final Label counter = Controls.styled(new Label(), "quiet");

    ToolBar(Look look, Consumer<Action> perform) {
        getStyleClass().add("projection-tools");
        for (Action action : Action.values()) {
            Button button = action.button(look, perform);
            buttons.put(action, button);
            if (action == Action.TYPE || action == Action.THEME) {
                getChildren().add(Controls.spring());
            }
            getChildren().add(button);
        }
        getChildren().add(1, counter);
    }

    void show(ClassBoard.Hand hand, boolean board, String place) {
        counter.setText(place);
        buttons.forEach((action, button) -> {
            button.setDisable(!board && NEED_A_BOARD.contains(action));
            button.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("urged"), action.name().equals(hand.name()));
        });
    }
}
