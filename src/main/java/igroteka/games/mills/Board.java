package igroteka.games.mills;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Graph;
import java.util.Arrays;
import java.util.List;

/** A graph of up to 64 points with the shapes that count on it, as sets for the rules to test. */
final class Board {
    private final Graph graph;
    private final boolean tiled;
    private final long[] steps;
    private final long[] shapes;

    /** A tiled board is drawn as cells, and any other as points and lines. */
    Board(Graph graph, List<List<Cell>> shapes, boolean tiled) {
        this.graph = graph;
        this.tiled = tiled;
        this.steps = graph.cells().stream()
                .mapToLong(cell -> graph.mask(graph.neighbours(cell)))
                .toArray();
        this.shapes = shapes.stream().mapToLong(graph::mask).toArray();
    }

    /** A board on which the graph's own lines count. */
    static Board lined(Graph graph) {
        return new Board(graph, graph.lines(), false);
    }

    Graph graph() {
        return graph;
    }

    boolean tiled() {
        return tiled;
    }

    long all() {
        return -1L >>> (Long.SIZE - steps.length);
    }

    /** The neighbours of one point. */
    long steps(long point) {
        return steps[Long.numberOfTrailingZeros(point)];
    }

    /** How many steps some men have to the given points. */
    int mobility(long men, long free) {
        int count = 0;
        for (long rest = men; rest != 0; rest &= rest - 1) {
            count += Long.bitCount(steps(rest) & free);
        }
        return count;
    }

    int shapeCount() {
        return shapes.length;
    }

    long shape(int number) {
        return shapes[number];
    }

    List<Long> shapes() {
        return Arrays.stream(shapes).boxed().toList();
    }

    boolean holdsShape(long men) {
        for (long shape : shapes) {
            if ((men & shape) == shape) {
                return true;
            }
        }
        return false;
    }

    List<String> names(long points) {
        return graph.names(graph.cells(points));
    }

    long point(String name) {
        return graph.mask(graph.cell(name));
    }
}
