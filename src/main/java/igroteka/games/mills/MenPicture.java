package igroteka.games.mills;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Graph;
import igroteka.game.GraphLayout;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.picture.art.Disc;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The board, the men on it and in hand, their rows, and the lines that have paid. */
final class MenPicture {
    static final Overlay THREATS = new Overlay("threats", Message.of("mills.threats"), Overlay.Kind.REVEALING);

    private static final List<Role> COLOURS = List.of(Role.WHITE_PIECE, Role.BLACK_PIECE);
    private static final double TRAY_WIDTH = 0.8;

    private final PlacingRules rules;
    private final View<Men, Move> view;
    private final Optional<Move> unfinished;
    private final Graph graph;
    private final GraphLayout layout;
    private final Men men;

    /** An unfinished move has closed a row and waits for its victims; it is drawn as made. */
    MenPicture(PlacingRules rules, View<Men, Move> view, Optional<Move> unfinished) {
        this.rules = rules;
        this.view = view;
        this.unfinished = unfinished;
        graph = rules.board.graph();
        layout = new GraphLayout(graph);
        men = unfinished.map(view.position()::after).orElse(view.position());
    }

    Picture draw() {
        Men first = view.history().upTo(0).position();
        Box wood = layout.board();
        Box tray = new Box(wood.right() + 0.1, wood.top(), TRAY_WIDTH, wood.height());
        boolean withTray = first.whiteHand() + first.blackHand() > 0;
        Sketch sketch = layout.wood(new Sketch(withTray ? layout.bounds().union(tray.grown(0.05)) : layout.bounds()));
        if (rules.board.tiled()) {
            layout.tiled(sketch);
        } else {
            layout.lined(sketch);
        }
        if (withTray) {
            hands(sketch, tray);
        }
        for (int player = 0; player < 2; player++) {
            shapes(sketch, player);
            Sprite disc = Disc.of(player).sprite();
            graph.cells(men.of(player)).forEach(cell -> layout.piece(sketch, disc, cell));
        }
        notes(sketch);
        return layout.targets(sketch, this::contents)
                .choice(MenNotation.PASS, Message.of("mills.pass"))
                .finish();
    }

    private Optional<Message> contents(Cell cell) {
        return Stream.of(0, 1)
                .filter(player -> (men.of(player) & graph.mask(cell)) != 0)
                .findFirst()
                .map(player -> Message.of("mills.man-" + player));
    }

    /** White's men are stacked from the bottom of the tray, and black's from the top. */
    private void hands(Sketch sketch, Box tray) {
        sketch.draw(
                Contour.rounded(tray, 0.22),
                Ink.fill(Role.WOOD).edged(Role.WOOD_LINE, 0.03).faded(0.7));
        double gap = Math.min(0.6, (tray.height() / 2 - TRAY_WIDTH) / Math.max(1, rules.pieces - 1));
        for (int player = 0; player < 2; player++) {
            for (int man = 0; man < men.hand(player); man++) {
                double depth = TRAY_WIDTH / 2 + man * gap;
                Point at = new Point(tray.centre().x(), player == 0 ? tray.bottom() - depth : tray.top() + depth);
                sketch.piece(Disc.of(player).sprite(), at, TRAY_WIDTH, "hand");
            }
        }
    }

    private void shapes(Sketch sketch, int player) {
        for (int number = 0; number < rules.board.shapeCount(); number++) {
            long shape = rules.board.shape(number);
            long missing = shape & ~men.of(player);
            if (missing == 0) {
                sketch.over().draw(trace(shape), Ink.stroke(Role.RED, 0.11).faded(0.85));
            } else if (!rules.pays(men, player, number)) {
                double aside = player == 0 ? 0.13 : -0.13;
                sketch.draw(
                        beside(shape, aside),
                        Ink.stroke(COLOURS.get(player), 0.07).dashes());
            } else if (view.shows(THREATS) && Long.bitCount(missing) == 1 && (missing & men.occupied()) == 0) {
                sketch.draw(
                        Contour.circle(centres(missing).get(0), player == 0 ? 0.36 : 0.25),
                        Ink.stroke(COLOURS.get(player), 0.07).dashes());
            }
        }
    }

    private List<Point> centres(long points) {
        return graph.cells(points).stream().map(layout::centre).toList();
    }

    /** A stroke through a row, or a loop through a block. */
    private Contour trace(long shape) {
        List<Point> points = centres(shape);
        boolean block = points.size() == 4 && points.get(0).distance(points.get(3)) < 2;
        return block ? Contour.rectangle(Box.spanning(points.get(0), points.get(3))) : Contour.polyline(points);
    }

    /** A stroke from end to end of a line, moved to one side of it. */
    private Contour beside(long line, double aside) {
        List<Point> points = new ArrayList<>(centres(line));
        points.sort(Comparator.comparingDouble(point -> 3 * point.x() + point.y()));
        Point from = points.get(0);
        Point to = points.get(points.size() - 1);
        double across = Math.atan2(to.y() - from.y(), to.x() - from.x()) + Math.PI / 2;
        return Contour.line(from.polar(aside, across), to.polar(aside, across));
    }

    private void notes(Sketch sketch) {
        if (unfinished.isPresent()) {
            Move move = unfinished.get();
            sketch.note(
                    Message.of("mills.take", rules.prey(view.position(), move).count() - Long.bitCount(move.taken())));
        } else if (men.whiteHand() + men.blackHand() > 0) {
            sketch.note(Message.of("mills.hands", men.whiteHand(), men.blackHand()));
        } else if (men.force(0) + men.force(1) < 2 * rules.pieces) {
            sketch.note(Message.of("mills.forces", men.force(0), men.force(1)));
        }
    }
}
