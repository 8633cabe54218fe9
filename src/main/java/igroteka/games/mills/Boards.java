package igroteka.games.mills;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Graph;
import igroteka.engine.geometry.Graph.Node;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The boards of the family. */
final class Boards {
    private static final List<Offset> ACROSS_AND_UP = List.of(new Offset(1, 0), new Offset(0, 1));

    private static final List<Offset> DIAGONALS = List.of(new Offset(1, 1), new Offset(1, -1));
    private static final String RINGS = "abc";
    private static final int HOURS = 12;

    /** The radius of the inner hexagon and the gap between hexagons, at which men on neighbouring points do not touch. */
    private static final double INNER_RADIUS = 1.9;

    private static final double RING_GAP = 1.4;

    /** How a man moves on a rectangular board. */
    enum Steps {
        STRAIGHT,
        ALL,
        /** To the next point of any winning row. */
        LINES,
        NONE
    }

    private Boards() {}

    static Board squares() {
        return Board.lined(Graph.ofLines(List.of(
                "a1 d1 g1",
                "b2 d2 f2",
                "c3 d3 e3",
                "a4 b4 c4",
                "e4 f4 g4",
                "c5 d5 e5",
                "b6 d6 f6",
                "a7 d7 g7",
                "a1 a4 a7",
                "b2 b4 b6",
                "c3 c4 c5",
                "d1 d2 d3",
                "d5 d6 d7",
                "e3 e4 e5",
                "f2 f4 f6",
                "g1 g4 g7")));
    }

    static Board snail() {
        return Board.lined(Graph.ofLines(List.of(
                "e4 e5 e6",
                "e6 d6 c6",
                "c6 c5 c3",
                "c3 d3 f3",
                "f3 f5 f7",
                "f7 d7 b7",
                "b7 b5 b2",
                "b2 d2 g2",
                "g2 g5 g8",
                "g8 d8 a8",
                "a8 a5 a1",
                "a1 d1 h1",
                "e5 f5 g5",
                "d6 d7 d8",
                "c5 b5 a5",
                "d3 d2 d1")));
    }

    /** Three hexagons, a to c from the inside. A point's number is its hour on a clock face; corners have odd hours. */
    static Board hexagons() {
        List<Node> nodes = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (int ring = 0; ring < RINGS.length(); ring++) {
            for (int hour = 1; hour <= HOURS; hour++) {
                double radius = (INNER_RADIUS + ring * RING_GAP) * (hour % 2 == 1 ? 1 : Math.sqrt(3) / 2);
                double angle = 2 * Math.PI * hour / HOURS;
                nodes.add(new Node(onRing(ring, hour), radius * Math.sin(angle), radius * Math.cos(angle)));
                if (hour % 2 == 0) {
                    lines.add(String.join(" ", onRing(ring, hour - 1), onRing(ring, hour), onRing(ring, hour + 1)));
                }
            }
        }
        for (int hour = 2; hour <= HOURS; hour += 2) {
            lines.add(String.join(" ", onRing(0, hour), onRing(1, hour), onRing(2, hour)));
        }
        return Board.lined(new Graph(nodes, lines, lines));
    }

    /** O'Beirne's nine points on nine lines: three nested triangles, each middle point at the golden section. */
    static Board triHex() {
        double golden = (Math.sqrt(5) - 1) / 2;
        List<Node> nodes = new ArrayList<>();
        for (int corner = 0; corner < 3; corner++) {
            double angle = 2 * Math.PI * corner / 3;
            nodes.add(new Node(String.valueOf(corner + 1), -4 * Math.sin(angle), 4 * Math.cos(angle)));
        }
        List<String> lines = List.of("1 4 2", "2 5 3", "3 6 1", "1 7 5", "2 8 6", "3 9 4", "4 8 7", "5 9 8", "6 7 9");
        for (String line : lines.subList(0, 6)) {
            String[] names = line.split(" ", -1);
            Node from = nodes.get(Integer.parseInt(names[0]) - 1);
            Node to = nodes.get(Integer.parseInt(names[2]) - 1);
            nodes.add(new Node(
                    names[1], from.x() + golden * (to.x() - from.x()), from.y() + golden * (to.y() - from.y())));
        }
        return Board.lined(new Graph(nodes, lines, lines));
    }

    private static String onRing(int ring, int hour) {
        return RINGS.charAt(ring) + String.valueOf((hour - 1) % HOURS + 1);
    }

    /** A rectangle on which straight and diagonal rows of a given length count, and 2×2 blocks if they are asked for. */
    static Board rectangle(Grid grid, Steps steps, int length, boolean blocks) {
        List<List<Cell>> shapes = new ArrayList<>(rows(grid, ACROSS_AND_UP, length));
        shapes.addAll(rows(grid, DIAGONALS, length));
        Graph graph = Graph.of(
                grid,
                cell -> true,
                switch (steps) {
                    case STRAIGHT -> Offset.STRAIGHT;
                    case ALL -> Offset.ALL_ROUND;
                    case LINES, NONE -> List.of();
                });
        if (steps == Steps.LINES) {
            List<String> rows = shapes.stream()
                    .map(row -> String.join(" ", grid.names(row)))
                    .toList();
            graph = new Graph(graph.nodes(), rows, rows);
        }
        if (blocks) {
            List<Offset> block = List.of(new Offset(0, 0), new Offset(1, 0), new Offset(0, 1), new Offset(1, 1));
            grid.cells().stream()
                    .map(corner -> grid.around(corner, block))
                    .filter(cells -> cells.size() == block.size())
                    .forEach(shapes::add);
        }
        return new Board(graph, onGraph(graph, grid, shapes), steps != Steps.LINES);
    }

    /** A rectangle on which men step, and rows of three count, only across and up. */
    static Board upright(Grid grid) {
        Graph graph = Graph.of(grid, cell -> true, Offset.STRAIGHT);
        return new Board(graph, onGraph(graph, grid, rows(grid, ACROSS_AND_UP, 3)), true);
    }

    private static List<List<Cell>> rows(Grid grid, List<Offset> directions, int length) {
        return directions.stream()
                .flatMap(direction -> grid.cells().stream()
                        .map(first -> Stream.iterate(first, cell -> cell.plus(direction))
                                .limit(length)
                                .toList()))
                .filter(row -> row.stream().allMatch(grid::contains))
                .toList();
    }

    private static List<List<Cell>> onGraph(Graph graph, Grid grid, List<List<Cell>> shapes) {
        return shapes.stream()
                .map(shape -> grid.names(shape).stream().map(graph::cell).toList())
                .toList();
    }
}
