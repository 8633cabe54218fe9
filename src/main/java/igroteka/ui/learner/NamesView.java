package igroteka.ui.learner;

import igroteka.progress.DataFolder;
import igroteka.ui.kit.Column;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.kit.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Who is at the computer: a name to pick, or a new one to type. */
public final class NamesView extends VBox {
    public NamesView(Shell shell, Learners learners, List<String> names) {
        Look look = shell.look();
        TextField typed = Controls.styled(new TextField(), "new-name");
        typed.setPromptText(look.say("learner.new-name"));
        typed.setAccessibleText(look.say("learner.new-name"));
        CheckBox inherit = new CheckBox(look.say("learner.inherit"));
        Controls.reveal(
                inherit, learners.name().isEmpty() && shell.course().last().isPresent());
        inherit.setSelected(inherit.isVisible() && names.isEmpty());
        Runnable enter = () -> learners.choose(typed.getText(), inherit.isSelected());
        typed.setOnAction(event -> enter.run());
        HBox.setHgrow(typed, Priority.ALWAYS);
        List<Supplier<Node>> rows = new ArrayList<>();
        names.forEach(name -> rows.add(
                () -> row(name, learners.name().equals(Optional.of(name)), () -> learners.choose(name, false))));
        rows.add(() -> row(
                look.say("learner.guest"),
                learners.name().isEmpty(),
                () -> learners.choose(DataFolder.DEFAULT_LEARNER, false)));
        getChildren()
                .addAll(
                        Controls.text(look.say("learner.who"), "title"),
                        Controls.text(look.say("learner.who-why"), "quiet"),
                        Controls.styled(
                                new HBox(typed, Controls.button(look.say("learner.enter"), enter, "primary")),
                                "spaced"),
                        inherit,
                        Column.listing(rows));
        focusedProperty().addListener((property, old, focused) -> {
            if (focused) {
                typed.requestFocus();
            }
        });
    }

    private static Node row(String name, boolean present, Runnable choose) {
        Label label = Controls.text(name, "card-title");
        label.setGraphic(new FontIcon(present ? Feather.USER_CHECK : Feather.USER));
        VBox card = Controls.styled(new VBox(label), "card");
        card.pseudoClassStateChanged(PseudoClass.getPseudoClass("current"), present);
        return Controls.styled(new VBox(Controls.pressable(card, name, choose)), "listed");
    }
}
