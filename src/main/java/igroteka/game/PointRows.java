package igroteka.game;

import igroteka.engine.geometry.Graph;
import igroteka.text.BadInput;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;

/**
 * A position on a graph whose points lie on a grid, written as rows from the top down: {@code x.o/.#./...}. A dot is an
 * empty point and {@code #} is a place with no point.
 */
public record PointRows(Graph graph) {
    private static final char NO_POINT = '#';

    private int extent(ToDoubleFunction<Graph.Node> coordinate) {
        return (int) graph.nodes().stream().mapToDouble(coordinate).max().orElseThrow() + 1;
    }

    /** The rows with an {@code x} on each point of one set and an {@code o} on each of the other. */
    public String write(long crosses, long noughts) {
        StringJoiner rows = new StringJoiner("/");
        for (int row = extent(Graph.Node::y) - 1; row >= 0; row--) {
            StringBuilder signs = new StringBuilder();
            for (int column = 0; column < extent(Graph.Node::x); column++) {
                long point = graph.at(column, row).map(graph::mask).orElse(0L);
                signs.append(point == 0 ? NO_POINT : (crosses & point) != 0 ? 'x' : (noughts & point) != 0 ? 'o' : '.');
            }
            rows.add(signs);
        }
        return rows.toString();
    }

    /** The points that bear a sign, {@code x} or {@code o}. Rows that do not have the board's shape are refused. */
    public long read(String rows, char sign) {
        String blank = write(0, 0);
        if (!rows.replaceAll("[xo]", ".").equals(blank)) {
            throw new BadInput("game.rows-shape", rows, blank);
        }
        String[] lines = rows.split("/", -1);
        return graph.mask(graph.cells().stream()
                .filter(cell -> {
                    Graph.Node node = graph.node(cell);
                    return lines[lines.length - 1 - (int) node.y()].charAt((int) node.x()) == sign;
                })
                .toList());
    }
}
