package igroteka.ui.board;

import igroteka.study.Feedback;
import igroteka.text.Names;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the board has to say. Its tone shows in an icon as well as in a colour. */
public final class FeedbackBox extends HBox {
    private final Look look;
    private final FontIcon icon = new FontIcon();
    private final Label text = Controls.text("");

    public FeedbackBox(Look look) {
        this.look = look;
        getChildren().addAll(icon, text);
        setMinHeight(USE_PREF_SIZE);
    }

    public void show(Feedback feedback) {
        text.setText(look.words().say(feedback.sentences()));
        icon.setIconCode(
                switch (feedback.tone()) {
                    case PLAIN -> Feather.MESSAGE_CIRCLE;
                    case GOOD -> Feather.CHECK;
                    case BAD -> Feather.X_CIRCLE;
                    case HINT -> Feather.HELP_CIRCLE;
                    case TRIUMPH -> Feather.AWARD;
                });
        icon.setVisible(!feedback.sentences().isEmpty());
        List<String> styles =
                List.of("feedback", feedback.sentences().isEmpty() ? "silent" : Names.of(feedback.tone()));
        // Setting the same classes again would restyle the box after every move.
        if (!styles.equals(getStyleClass())) {
            getStyleClass().setAll(styles);
        }
    }
}
