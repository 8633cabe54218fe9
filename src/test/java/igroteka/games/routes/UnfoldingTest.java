package igroteka.games.routes;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.picture.Box;
import igroteka.picture.Point;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnfoldingTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 5, 8})
    void squaresKeepApartAndOnTheBoardEvenWithNothingBurning(int side) {
        List<Point> places = List.copyOf(Unfolding.of(new KnightGraph(Grid.square(side)), Bits.below(side * side))
                .values());
        for (int i = 0; i < side * side; i++) {
            Point place = places.get(i);
            assertTrue(new Box(0, 0, side, side).grown(-0.4).contains(place));
            places.subList(0, i).forEach(other -> assertTrue(place.distance(other) > 0.9));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 8})
    void theStandardMazeUnfoldsWithNoCrossing(int side) {
        KnightGraph graph = new KnightGraph(Grid.square(side));
        Bits free = graph.allBut(Mazes.standard(graph).burning());
        Map<Integer, Point> places = Unfolding.of(graph, free);
        List<Line2D> lines = graph.edges(free).stream()
                .map(edge -> inner(
                        Objects.requireNonNull(places.get(edge.low())),
                        Objects.requireNonNull(places.get(edge.high()))))
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            assertFalse(lines.subList(0, i).stream().anyMatch(lines.get(i)::intersectsLine));
        }
    }

    /** A line without its ends, where it may meet others. */
    private static Line2D inner(Point from, Point to) {
        Point start = from.towards(to, 0.05);
        Point end = to.towards(from, 0.05);
        return new Line2D.Double(start.x(), start.y(), end.x(), end.y());
    }
}
