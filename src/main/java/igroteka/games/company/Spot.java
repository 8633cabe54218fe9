package igroteka.games.company;

import igroteka.picture.Contour;
import igroteka.picture.Point;
import igroteka.picture.Sprite;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * A square of an exhibit.
 *
 * @param man what stands on it for good
 * @param reach the names of the squares that are marked when it is picked
 * @param story what the reader is told then
 */
record Spot(String name, Contour outline, boolean dark, Optional<Sprite> man, List<String> reach, Message story) {
    Point centre() {
        List<Point> corners = outline.points().stream().distinct().toList();
        return new Point(
                corners.stream().mapToDouble(Point::x).average().orElseThrow(),
                corners.stream().mapToDouble(Point::y).average().orElseThrow());
    }
}
