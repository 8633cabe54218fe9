package igroteka.ui.board;

import igroteka.picture.Picture;
import igroteka.ui.kit.BackgroundThinker;
import igroteka.ui.kit.Look;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Shows a picture as large as it fits, and moves smoothly to the next. It uses no time while nothing changes. */
public final class PictureView extends Region {
    private static final Duration MOVE = Duration.millis(BackgroundThinker.GLIDE.toMillis());
    private static final Duration SWEEP = Duration.millis(700);

    private final Easel canvas;
    private final Timeline animation = new Timeline();
    private final DoubleProperty share = new SimpleDoubleProperty(1);
    private Picture picture;
    private @Nullable Tween tween;

    /** What a hand has just let go of settles quickly, however much of the picture it is. */
    private boolean held;

    public PictureView(Picture picture, Look look) {
        this.picture = picture;
        canvas = new Easel(look);
        canvas.setManaged(false);
        getChildren().add(canvas);
        share.addListener(value -> advance());
        setMinSize(0, 0);
    }

    /** A picture that does not change, in a box of a fixed size. */
    public static PictureView still(Picture picture, Look look, double width, double height) {
        PictureView view = new PictureView(picture, look);
        view.setMinSize(width, height);
        view.setPrefSize(width, height);
        view.setMaxSize(width, height);
        return view;
    }

    public Picture picture() {
        return picture;
    }

    public Fit fit() {
        return Fit.of(picture.bounds(), getWidth(), getHeight());
    }

    /** Moves to another picture. */
    public void show(Picture next) {
        boolean dropped = held;
        held = false;
        if (next.elements().equals(picture.elements()) && next.bounds().equals(picture.bounds())) {
            picture = next;
            return;
        }
        animation.stop();
        tween = new Tween(picture, next);
        picture = next;
        share.set(0);
        Duration time = tween.sweeping() && !dropped ? SWEEP : MOVE;
        animation.getKeyFrames().setAll(new KeyFrame(time, new KeyValue(share, 1, Interpolator.EASE_BOTH)));
        animation.playFromStart();
    }

    /** Shows another picture at once, as a dragged piece needs. */
    public void jumpTo(Picture next) {
        animation.stop();
        tween = null;
        held = true;
        picture = next;
        canvas.retouch(Dab.of(picture), fit());
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            paint();
        }
    }

    private void advance() {
        if (share.get() == 0) {
            // The first frame is the old picture, which is there already.
            return;
        }
        if (tween != null && share.get() < 1) {
            canvas.retouch(tween.frame(share.get()), Fit.of(tween.bounds(share.get()), getWidth(), getHeight()));
        } else {
            paint();
        }
    }

    /** A picture at rest is painted whole, which also frees the canvas of the frames that nobody saw. */
    private void paint() {
        canvas.paint(Dab.of(picture), fit());
    }
}
