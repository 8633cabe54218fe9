package igroteka.ui.kit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The program's usual labels and buttons. */
public final class Controls {
    private Controls() {}

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** A label that wraps and is never cut short. */
    public static Label text(String text, String... styles) {
        Label label = styled(new Label(text), styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Button button(String text, Runnable action, String... styles) {
        Button button = styled(new Button(text), styles);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button button(Feather icon, String text, Runnable action, String... styles) {
        Button button = button(text, action, styles);
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    /** A button that shows only its icon; its name goes to the tooltip and to screen readers. */
    public static Button icon(Feather icon, String name, Runnable action, String... styles) {
        Button button = styled(button(icon, "", action, styles), "icon-button");
        button.setTooltip(new Tooltip(name));
        button.setAccessibleText(name);
        return button;
    }

    /** Takes up the spare width of a row. */
    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    /** Shows a node, or hides it and gives its room away. */
    public static void reveal(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Makes any node act as a button does, for the mouse and for the keyboard. */
    public static <T extends Node> T pressable(T node, String name, Runnable action) {
        node.setFocusTraversable(true);
        node.setAccessibleRole(AccessibleRole.BUTTON);
        node.setAccessibleText(name);
        node.setOnMouseClicked(event -> {
            event.consume();
            action.run();
        });
        node.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                event.consume();
                action.run();
            }
        });
        return node;
    }

    /** A drop-down list that tells of the reader's choice. */
    public static <T> ChoiceBox<T> choice(
            String name, List<T> items, T chosen, Function<T, String> wording, Consumer<T> action) {
        ChoiceBox<T> box = new ChoiceBox<>(FXCollections.observableArrayList(items));
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : wording.apply(item);
            }

            @Override
            public T fromString(String text) {
                return items.stream()
                        .filter(item -> wording.apply(item).equals(text))
                        .findFirst()
                        .orElse(chosen);
            }
        });
        box.setValue(chosen);
        box.setAccessibleText(name);
        box.setTooltip(new Tooltip(name));
        box.valueProperty().addListener((property, old, item) -> action.accept(item));
        return box;
    }

    /** Shows a note in a bubble beside a node, until the reader clicks elsewhere. */
    public static void popUp(Node beside, Region note) {
        PopOver bubble = new PopOver(styled(note, "bubble"));
        bubble.setDetachable(false);
        bubble.setAnimated(false);
        bubble.setArrowLocation(PopOver.ArrowLocation.TOP_RIGHT);
        bubble.getRoot().getStylesheets().setAll(beside.getScene().getStylesheets());
        bubble.getRoot().getStyleClass().addAll(beside.getScene().getRoot().getStyleClass());
        bubble.show(beside);
    }
}
