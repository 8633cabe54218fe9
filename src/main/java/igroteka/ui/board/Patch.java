package igroteka.ui.board;

import igroteka.picture.Contour;
import igroteka.picture.Element;
import igroteka.picture.Inscription;
import igroteka.picture.Piece;
import igroteka.picture.Point;
import igroteka.picture.Shape;
import igroteka.text.Message;
import java.util.List;
import java.util.function.Function;

/** A rectangle of whole pixels. */
record Patch(int left, int top, int right, int bottom) {
    /** In pixels, for smoothed edges. */
    private static final double FRINGE = 1;

    /** No letter is wider than this many times its size, or reaches farther from the middle of its line. */
    private static final double LETTER = 2;

    /** All that the painting of an element can touch. */
    static Patch of(Element element, Fit fit, Function<Message, String> words) {
        if (element instanceof Inscription text) {
            double size = Math.max(1, text.size() * fit.scale());
            Point at = fit.toScreen(text.at());
            double length = LETTER * size * words.apply(text.text()).length();
            return rounded(at.x() - length, at.y() - LETTER * size, at.x() + length, at.y() + LETTER * size);
        }
        return element instanceof Piece piece
                ? round(piece.sprite().shapes(), new Fit(fit.scale() * piece.size(), fit.toScreen(piece.at())))
                : round(List.of((Shape) element), fit);
    }

    /** A curve stays among its control points, and a round pen within half its width of the curve. */
    private static Patch round(List<Shape> shapes, Fit fit) {
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (Shape shape : shapes) {
            double pen = Math.abs(shape.ink().width() * fit.scale()) / 2;
            for (Contour.Segment segment : shape.contour().segments()) {
                for (Point point : segment.points()) {
                    Point at = fit.toScreen(point);
                    left = Math.min(left, at.x() - pen);
                    top = Math.min(top, at.y() - pen);
                    right = Math.max(right, at.x() + pen);
                    bottom = Math.max(bottom, at.y() + pen);
                }
            }
        }
        return rounded(left, top, right, bottom);
    }

    private static Patch rounded(double left, double top, double right, double bottom) {
        return new Patch(
                (int) Math.floor(left - FRINGE), (int) Math.floor(top - FRINGE), (int) Math.ceil(right + FRINGE), (int)
                        Math.ceil(bottom + FRINGE));
    }

    boolean meets(Patch other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    Patch union(Patch other) {
        return new Patch(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    Patch within(Patch other) {
        return new Patch(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    int width() {
        return right - left;
    }

    int height() {
        return bottom - top;
    }
}
