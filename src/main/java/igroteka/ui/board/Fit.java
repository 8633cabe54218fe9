package igroteka.ui.board;

import igroteka.picture.Box;
import igroteka.picture.Point;

/** How a picture lies in a rectangle of the screen: as large as it fits, and centred. */
public record Fit(double scale, Point origin) {
    static Fit of(Box bounds, double width, double height) {
        double scale = Math.max(1e-6, Math.min(width / bounds.width(), height / bounds.height()));
        return new Fit(
                scale,
                new Point(
                        width / 2 - bounds.centre().x() * scale,
                        height / 2 - bounds.centre().y() * scale));
    }

    public Point toScreen(Point point) {
        return origin.plus(point.x() * scale, point.y() * scale);
    }

    public Point toPicture(double x, double y) {
        return new Point((x - origin.x()) / scale, (y - origin.y()) / scale);
    }
}
