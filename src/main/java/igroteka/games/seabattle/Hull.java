package igroteka.games.seabattle;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Offset;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Point;
import java.util.ArrayList;
import java.util.List;

/** The outline of a ship of any shape without holes. */
final class Hull {
    /** How far the outline keeps inside the ship's squares. */
    private static final double INSET = 0.08;

    private Hull() {}

    /** The outline in a picture whose origin is the middle of the shape's bottom left square. */
    static Contour of(Polyomino shape) {
        if (shape.columns() * shape.rows() == shape.cells().size()) {
            return Contour.rounded(
                    new Box(-0.5, 0.5 - shape.rows(), shape.columns(), shape.rows()).grown(-INSET), 2 * INSET);
        }
        // A walk along the edge with the ship on the right hand; a corner is named by the square above and to its
        // right.
        List<Point> corners = new ArrayList<>();
        Cell start = shape.cells().get(0);
        Cell corner = start;
        Offset way = new Offset(0, 1);
        do {
            corner = corner.plus(way);
            Offset right = right(way);
            Offset next = !ahead(shape, corner, way, right)
                    ? right
                    : ahead(shape, corner, way, right.reversed()) ? right.reversed() : way;
            if (!next.equals(way)) {
                corners.add(new Point(
                        corner.column()
                                - 0.5
                                + INSET * (right.columns() + right(next).columns()),
                        0.5 - corner.row() - INSET * (right.rows() + right(next).rows())));
            }
            way = next;
        } while (!corner.equals(start));
        return Contour.polygon(corners);
    }

    private static Offset right(Offset way) {
        return new Offset(way.rows(), -way.columns());
    }

    private static boolean ahead(Polyomino shape, Cell corner, Offset way, Offset side) {
        return shape.cells()
                .contains(corner.plus(
                        new Offset((way.columns() + side.columns() - 1) / 2, (way.rows() + side.rows() - 1) / 2)));
    }
}
