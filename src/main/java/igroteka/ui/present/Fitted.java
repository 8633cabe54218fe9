package igroteka.ui.present;

import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Magnifies its content as far as it fits, up to a limit, letting the text wrap anew at each size. */
final class Fitted extends Region {
    private static final double STEP = 0.96;
    private static final double SMALLEST = 0.3;

    private final Region content;
    private final Scale scale = new Scale();
    private double largest = 1;

    Fitted(Region content) {
        this.content = content;
        content.getTransforms().add(scale);
        getChildren().add(content);
        getStyleClass().add("fitted");
    }

    void setLargest(double factor) {
        if (factor != largest) {
            largest = factor;
            requestLayout();
        }
    }

    /** The height that the content needs at a width, magnified to the limit. */
    double wantedHeight(double width) {
        return content.prefHeight(width / largest) * largest;
    }

    double magnification() {
        return scale.getX();
    }

    @Override
    protected void layoutChildren() {
        double factor = largest;
        while (factor > SMALLEST && content.prefHeight(getWidth() / factor) * factor > getHeight() + 0.5) {
            factor *= STEP;
        }
        scale.setX(factor);
        scale.setY(factor);
        content.resizeRelocate(0, 0, getWidth() / factor, content.prefHeight(getWidth() / factor));
    }
}
