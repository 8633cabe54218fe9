package igroteka.ui.board;

import igroteka.picture.Target;
import igroteka.ui.kit.Controls;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.layout.Pane;
import javafx.scene.shape.SVGPath;

/** The outline of the target under the mouse or the keyboard's cursor. It lies over the picture, which is not repainted. */
final class Spotlight extends Pane {
    private static final PseudoClass KEYBOARD = PseudoClass.getPseudoClass("keyboard");

    private final PictureView view;
    private final SVGPath outline = Controls.styled(new SVGPath(), "spotlight");

    Spotlight(PictureView view) {
        this.view = view;
        outline.setManaged(false);
        getChildren().add(outline);
        setMouseTransparent(true);
    }

    void show(Optional<Target> target, boolean byKeyboard) {
        outline.pseudoClassStateChanged(KEYBOARD, byKeyboard);
        outline.setContent(
                target.map(shown -> shown.outline().map(view.fit()::toScreen).svg())
                        .orElse(""));
    }
}
