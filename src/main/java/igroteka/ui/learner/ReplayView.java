package igroteka.ui.learner;

import igroteka.study.Attempt;
import igroteka.study.Replay;
import igroteka.text.BadInput;
import igroteka.ui.board.PictureView;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One attempt on a board, move by move. */
public final class ReplayView extends VBox {
    private final Replay replay;
    private final Look look;
    private final PictureView board;
    private final Label caption = Controls.styled(new Label(), "replay-caption");
    private int ply;

    private ReplayView(Replay replay, Look look) {
        this.replay = replay;
        this.look = look;
        board = new PictureView(replay.frames().get(0).get(), look);
        board.setFocusTraversable(true);
        board.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setVgrow(board, Priority.ALWAYS);
        getStyleClass().addAll("screen", "replay");
        getChildren()
                .addAll(
                        board,
                        Controls.styled(
                                new HBox(
                                        Controls.icon(Feather.SKIP_BACK, look.say("learner.to-start"), () -> show(0)),
                                        Controls.icon(
                                                Feather.CHEVRON_LEFT, look.say("ui.step-back"), () -> show(ply - 1)),
                                        caption,
                                        Controls.icon(
                                                Feather.CHEVRON_RIGHT,
                                                look.say("ui.step-on"),
                                                () -> show(ply + 1),
                                                "primary"),
                                        Controls.icon(
                                                Feather.SKIP_FORWARD,
                                                look.say("learner.to-end"),
                                                () -> show(Integer.MAX_VALUE))),
                                "spaced"));
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        show(0);
        Platform.runLater(board::requestFocus);
    }

    /** A replay that opens after so many of its moves. */
    public static Region at(Replay replay, int ply, Look look) {
        ReplayView view = new ReplayView(replay, look);
        view.show(ply);
        return view;
    }

    /** The replay, or the reason why there can be none. */
    static Region of(Attempt attempt, Look look) {
        try {
            return new ReplayView(Replay.of(attempt), look);
        } catch (BadInput changed) {
            return Controls.text(look.say("learner.no-replay", changed.reason()));
        }
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> show(ply - 1);
            case RIGHT -> show(ply + 1);
            case HOME -> show(0);
            case END -> show(Integer.MAX_VALUE);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void show(int wanted) {
        ply = Math.max(0, Math.min(replay.moves().size(), wanted));
        board.show(replay.frames().get(ply).get());
        caption.setText(
                ply == 0
                        ? look.say("learner.replay-start")
                        : look.say(
                                "learner.replay-move",
                                ply,
                                replay.moves().size(),
                                replay.moves().get(ply - 1)));
        board.setAccessibleText(caption.getText());
    }
}
