package igroteka.ui.reader;

import javafx.geometry.Orientation;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;

/** A picture from the book's folder, shrunk to the column if it is wider. */
final class Illustration extends Region {
    private final ImageView view;
    private final Image image;

    Illustration(Image image, String description) {
        this.image = image;
        view = new ImageView(image);
        view.setPreserveRatio(true);
        view.setAccessibleText(description);
        getChildren().add(view);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return image.getHeight() * Math.min(1, Math.max(0, width) / image.getWidth());
    }

    @Override
    protected void layoutChildren() {
        view.setFitWidth(Math.min(getWidth(), image.getWidth()));
        view.relocate((getWidth() - view.getFitWidth()) / 2, 0);
    }
}
