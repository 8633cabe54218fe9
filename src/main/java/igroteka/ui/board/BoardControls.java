package igroteka.ui.board;

import igroteka.picture.Picture;
import igroteka.study.Session;
import igroteka.ui.kit.Shell;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.layout.Region;

/** A board's buttons for a screen that lays them out in its own way. */
public final class BoardControls {
    private final MoveBar moves;
    private final OptionBar<?, ?> options;

    public <P, M> BoardControls(Session<P, M> session, Shell shell, Consumer<Map<String, String>> adjust) {
        moves = new MoveBar(session, shell.look());
        options = new OptionBar<>(session, shell, adjust);
    }

    /** Undo, redo, restart, hints, and the picks that are buttons. */
    public Region moves() {
        return moves;
    }

    /** Sides, rivals, sizes and overlays. */
    public Region options() {
        return options;
    }

    public void refresh(Picture picture) {
        moves.refresh(picture);
        options.refresh();
    }
}
