package igroteka.games.chess;

import igroteka.engine.geometry.Size;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Crossing;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;

/** Shows the way that the last move took over the glued edges of a board. */
final class Seams {
    private Seams() {}

    static Picture traced(Picture picture, VariantRules rules, Position before, Move move, boolean flipped) {
        Variant variant = rules.variant();
        if (!(variant.board() instanceof Rectangle board)
                || board.wrap() == Rectangle.Wrap.NONE
                || move.kind() != Move.Kind.PLAIN) {
            return picture;
        }
        Size size = board.size();
        boolean files = board.wrap() != Rectangle.Wrap.RANKS;
        boolean ranks = board.wrap() != Rectangle.Wrap.FILES;
        Sketch sketch = new Sketch(picture);
        Point start = board.centre(variant.cell(move.from()), flipped);
        Point at = start;
        Point unrolled = start;
        for (int cell : rules.reach().route(before, move.from(), move.to())) {
            Point next = board.centre(variant.cell(cell), flipped);
            double right = files ? Math.IEEEremainder(next.x() - at.x(), size.columns()) : next.x() - at.x();
            double down = ranks ? Math.IEEEremainder(next.y() - at.y(), size.rows()) : next.y() - at.y();
            sketch.draw(
                    Contour.line(at, at.plus(right / 2, down / 2))
                            .and(Contour.line(next.plus(-right / 2, -down / 2), next)),
                    Ink.stroke(Role.BLUE, 0.08));
            unrolled = unrolled.plus(right, down);
            at = next;
        }
        return unrolled.distance(at) < 1
                ? picture
                : sketch.crossing(new Crossing(new Box(0, 0, size.columns(), size.rows()), start, unrolled))
                        .finish();
    }
}
