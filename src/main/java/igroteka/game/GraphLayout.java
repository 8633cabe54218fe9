package igroteka.game;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Graph;
import igroteka.engine.geometry.Graph.Node;
import igroteka.engine.geometry.Grid;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Where the points of a graph lie in a picture, and the usual ways to draw them on a wooden board. */
public record GraphLayout(Graph graph) {
    /** From the outermost points to the edge of the wood. */
    private static final double RIM = 0.68;

    private static final double GRAIN_SPACING = 0.23;
    private static final double TARGET_RADIUS = 0.48;
    private static final Ink GROOVE = Ink.stroke(Role.WOOD_LINE, 0.06);

    public Point centre(Cell cell) {
        return new Point(graph.node(cell).x(), -graph.node(cell).y());
    }

    /** The wood alone. */
    public Box board() {
        return graph.cells().stream()
                .map(cell -> Box.around(centre(cell), 2 * RIM, 2 * RIM))
                .reduce(Box::union)
                .orElseThrow();
    }

    /** The wood with its coordinates. */
    public Box bounds() {
        Box board = board();
        double margin = tabular() ? 3.2 * textSize() : 0;
        return board.grown(0.1).union(Box.around(new Point(board.left(), board.bottom()), margin, margin));
    }

    /** Writing grows with the board, so that it is about the same size on the screen. */
    private double textSize() {
        Box board = board();
        return 0.3 * Math.sqrt(Math.max(board.width(), board.height()) / 7);
    }

    /** Whether every point is named as the square of a chessboard at its place would be. */
    private boolean tabular() {
        return graph.nodes().stream()
                .allMatch(node -> node.x() == node.name().charAt(0) - 'a'
                        && node.name().substring(1).equals(String.valueOf(Math.round(node.y()) + 1)));
    }

    /** A new sketch of the bare board. */
    public Sketch sketch() {
        return wood(new Sketch(bounds()));
    }

    /** The bare board with coordinates in its margins, if its points are named by them. */
    public Sketch wood(Sketch sketch) {
        Box board = board();
        sketch.draw(Contour.rounded(board, 0.22), Ink.fill(Role.WOOD).edged(Role.WOOD_LINE, 0.04));
        grain(sketch, board.grown(-0.12));
        double size = textSize();
        if (!tabular()) {
            return sketch;
        }
        graph.nodes().stream()
                .map(Node::x)
                .distinct()
                .forEach(x -> sketch.write(
                        Grid.LATIN.charAt(x.intValue()), new Point(x, board.bottom() + 0.85 * size), size, Role.FAINT));
        graph.nodes().stream()
                .map(Node::y)
                .distinct()
                .forEach(y ->
                        sketch.write(y.intValue() + 1, new Point(board.left() - 0.85 * size, -y), size, Role.FAINT));
        return sketch;
    }

    private static void grain(Sketch sketch, Box box) {
        for (int fibre = 1; fibre * GRAIN_SPACING < box.height() - GRAIN_SPACING; fibre++) {
            Point start = new Point(box.left(), box.top() + fibre * GRAIN_SPACING + 0.07 * Math.sin(fibre * 2.4));
            double sway = 0.16 * Math.sin(fibre * 0.7);
            List<Point> curve = List.of(
                    start.plus(box.width() / 3, sway),
                    start.plus(box.width() * 2 / 3, -sway),
                    start.plus(box.width(), 0));
            sketch.draw(
                    new Contour(List.of(
                            new Contour.Segment(Contour.Kind.MOVE, List.of(start)),
                            new Contour.Segment(Contour.Kind.CURVE, curve))),
                    Ink.stroke(Role.WOOD_LINE, 0.015 + 0.015 * (fibre % 3)).faded(0.07));
        }
    }

    /** The edges as grooves, with a dot on every point, or its name if the margins do not give it. */
    public Sketch lined(Sketch sketch) {
        for (Cell cell : graph.cells()) {
            graph.neighbours(cell).stream()
                    .filter(next -> graph.index(next) > graph.index(cell))
                    .forEach(next -> sketch.draw(Contour.line(centre(cell), centre(next)), GROOVE));
        }
        boolean named = !tabular();
        for (Cell cell : graph.cells()) {
            if (named) {
                sketch.draw(
                                Contour.circle(centre(cell), 0.33),
                                Ink.fill(Role.LIGHT_SQUARE).edged(Role.WOOD_LINE, 0.04))
                        .write(
                                graph.name(cell),
                                centre(cell),
                                graph.name(cell).length() > 2 ? 0.27 : 0.32,
                                Role.WOOD_LINE);
            } else {
                sketch.draw(Contour.circle(centre(cell), 0.13), Ink.fill(Role.WOOD_LINE));
            }
        }
        return sketch;
    }

    /** An inlaid square round every point, for a board of cells. */
    public Sketch tiled(Sketch sketch) {
        graph.cells()
                .forEach(cell -> sketch.draw(
                        Contour.rounded(Box.around(centre(cell), 0.94, 0.94), 0.08),
                        Ink.fill(Role.LIGHT_SQUARE).edged(Role.WOOD_LINE, 0.02).faded(0.8)));
        return sketch;
    }

    /** A hole for a peg at every point. */
    public Sketch drilled(Sketch sketch) {
        graph.cells()
                .forEach(cell -> sketch.draw(
                                Contour.circle(centre(cell).plus(0.015, 0.025), 0.18), Ink.fill(Role.LIGHT_SQUARE))
                        .draw(Contour.circle(centre(cell), 0.17), Ink.fill(Role.WOOD_LINE)));
        return sketch;
    }

    /** Makes every point a target under its own name; {@code contents} says what is on it, for a screen reader. */
    public Sketch targets(Sketch sketch, Function<Cell, Optional<Message>> contents) {
        graph.cells()
                .forEach(cell -> sketch.target(
                        graph.name(cell),
                        Contour.circle(centre(cell), TARGET_RADIUS),
                        GridLayout.spoken(graph.name(cell), contents.apply(cell))));
        return sketch;
    }

    public Sketch piece(Sketch sketch, Sprite sprite, Cell cell) {
        return sketch.piece(sprite, centre(cell), 1, graph.name(cell));
    }
}
