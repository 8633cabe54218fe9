package igroteka.games.routes;

import igroteka.engine.History;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.game.GridLayout;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.picture.art.ChessMan;
import igroteka.text.Message;
import java.util.Map;
import java.util.Optional;

/**
 * One picture of a raid, on the board or unfolded. Every free square, jump, name and number has the same key and the
 * same kind of outline in both layouts, so the window can turn one into the other.
 */
final class RaidPicture {
    static final Overlay GRAPH = new Overlay("graph", Message.of("routes.graph"), Overlay.Kind.REVEALING);
    static final Overlay UNFOLDED = new Overlay("unfolded", Message.of("routes.unfolded"), Overlay.Kind.REVEALING);

    private static final double RADIUS = 0.39;

    private final KnightGraph graph;
    private final GridLayout layout;
    private final History<Raid, Cell> history;
    private final Raid raid;
    private final Bits exits;
    private final Bits free;
    private final boolean unfolded;
    private final boolean showsJumps;
    private final Map<Integer, Point> places;
    private final Sketch sketch;

    RaidPicture(KnightGraph graph, View<Raid, Cell> view, Bits exits) {
        this.graph = graph;
        this.exits = exits;
        layout = new GridLayout(graph.grid());
        history = view.history();
        raid = view.position();
        free = graph.allBut(raid.burning());
        unfolded = view.shows(UNFOLDED);
        showsJumps = unfolded || view.shows(GRAPH);
        places = unfolded ? Unfolding.of(graph, free) : Map.of();
        sketch = unfolded ? new Sketch(layout.bounds()) : layout.chequered(layout.sketch());
    }

    Picture draw() {
        if (!unfolded) {
            raid.burning().stream().forEach(this::fire);
        }
        free.stream().forEach(this::square);
        graph.edges(free).forEach(this::jump);
        history.steps().forEach(this::leg);
        free.stream().forEach(this::name);
        history.steps().forEach(this::number);
        men();
        (unfolded ? free : graph.allBut(Bits.EMPTY))
                .stream()
                        .forEach(square -> sketch.target(
                                graph.name(square),
                                outline(square),
                                GridLayout.spoken(graph.name(square), contents(square))));
        if (!raid.finished()) {
            sketch.note(
                    raid.kingFallen()
                            ? Message.of("routes.to-home", graph.name(raid.home()))
                            : Message.of("routes.to-king", graph.name(raid.king())));
        }
        return sketch.note(Message.of("routes.moves", history.plies())).finish();
    }

    private Point at(int square) {
        return places.getOrDefault(square, layout.centre(graph.grid().cell(square)));
    }

    private Contour outline(int square) {
        return unfolded ? Contour.circle(at(square), RADIUS) : Contour.rounded(Box.around(at(square), 1, 1), 0);
    }

    private void ornament(Sprite sprite, Point at, double size, double opacity, String key) {
        for (int i = 0; i < sprite.shapes().size(); i++) {
            Shape shape = sprite.shapes().get(i).placed(size, at);
            sketch.add(new Shape(shape.contour(), shape.ink().faded(opacity), key + "/" + i));
        }
    }

    /** The first fires die down when lines are drawn over them. */
    private void fire(int square) {
        sketch.draw(outline(square), Ink.fill(Role.RED).faded(showsJumps ? 0.1 : 0.2));
        double opacity = showsJumps ? 0.3 : history.plies() > 0 ? 0.8 : 1;
        ornament(Scenery.FLAME, at(square), 0.86, opacity, "fire:" + graph.name(square));
    }

    private void square(int square) {
        String name = graph.name(square);
        Role colour = graph.grid().cell(square).dark() ? Role.DARK_SQUARE : Role.LIGHT_SQUARE;
        sketch.add(new Shape(
                outline(square), Ink.fill(colour).edged(Role.WOOD_LINE, unfolded ? 0.035 : 0.008), "square:" + name));
        if (raid.trail().has(square)) {
            sketch.add(new Shape(outline(square), Ink.fill(Role.BLACK_PIECE).faded(0.66), "ash:" + name));
            Point at = unfolded ? at(square).plus(-0.27, -0.29) : at(square).plus(0, -0.1);
            ornament(Scenery.FLAME, at, unfolded ? 0.36 : 0.8, 1, "fire:" + name);
        }
    }

    /** A line that stops at the rim of each unfolded square. */
    private Contour line(int from, int to) {
        double gap = unfolded ? RADIUS / at(from).distance(at(to)) : 0;
        return Contour.line(at(from).towards(at(to), gap), at(to).towards(at(from), gap));
    }

    /** On the plain board the jumps are there but unseen, ready to unfold. */
    private void jump(KnightGraph.Edge edge) {
        Ink ink = Ink.stroke(unfolded ? Role.INK : Role.BLACK_PIECE, 0.04);
        boolean burnt = raid.trail().has(edge.low()) || raid.trail().has(edge.high());
        sketch.add(new Shape(
                line(edge.low(), edge.high()),
                (burnt ? ink.dashes() : ink).faded(!showsJumps ? 0 : burnt ? 0.45 : 0.85),
                "jump:" + graph.name(edge.low()) + "-" + graph.name(edge.high())));
    }

    private void leg(History<Raid, Cell> step) {
        Contour line = line(step.previous().position().knight(), step.position().knight());
        sketch.add(
                new Shape(line, Ink.stroke(Role.WHITE_PIECE, 0.12).faded(unfolded ? 0 : 0.8), "verge:" + step.plies()));
        sketch.add(new Shape(line, Ink.stroke(Role.BLUE, unfolded ? 0.12 : 0.07), "leg:" + step.plies()));
    }

    /** An unfolded square's name makes room for a man, or for the mark of a legal move. */
    private void name(int square) {
        boolean occupied =
                square == raid.knight() || square == raid.home() || (square == raid.king() && !raid.kingFallen());
        boolean shifted = occupied || exits.has(square);
        if (showsJumps && !unfolded && !occupied) {
            sketch.draw(Contour.circle(at(square), 0.08), Ink.fill(Role.BLACK_PIECE));
        }
        Point at =
                unfolded ? at(square).plus(0, shifted ? 0.235 : 0) : at(square).plus(-0.35, -0.39);
        Inscription name = new Inscription(
                Message.literal(graph.name(square)),
                at,
                !unfolded ? 0.18 : shifted ? 0.23 : 0.32,
                raid.trail().has(square) ? Role.WHITE_PIECE : Role.BLACK_PIECE);
        sketch.add((unfolded ? name.inBold() : name).keyed("name:" + graph.name(square)));
    }

    private void number(History<Raid, Cell> step) {
        int square = step.position().knight();
        if (square == raid.knight()) {
            return;
        }
        Point at = unfolded ? at(square).plus(0.29, -0.3) : at(square).plus(0, 0.08);
        double radius = unfolded ? 0.18 : 0.23;
        Role edge = square == raid.king() ? Role.BLACK_PIECE : Role.BLUE;
        sketch.add(new Shape(
                Contour.circle(at, radius), Ink.fill(Role.WHITE_PIECE).edged(edge, 0.04), "badge:" + step.plies()));
        sketch.add(new Inscription(Message.literal(step.plies()), at, 1.15 * radius, Role.BLACK_PIECE)
                .inBold()
                .keyed("number:" + step.plies()));
    }

    private Point stand(int square) {
        return unfolded ? at(square).plus(0, -0.19) : at(square);
    }

    private double manSize() {
        return unfolded ? 0.72 : 1;
    }

    private void men() {
        if (raid.home() != raid.knight()) {
            Sprite tent = raid.kingFallen() ? Scenery.OPEN_TENT : Scenery.CLOSED_TENT;
            ornament(tent, stand(raid.home()), manSize(), 1, "tent");
        }
        if (!raid.kingFallen()) {
            sketch.piece(ChessMan.KING.black(), stand(raid.king()), manSize(), graph.name(raid.king()));
        } else if (raid.knight() != raid.king()) {
            Point at = at(raid.king()).plus(unfolded ? -0.06 : 0.28, unfolded ? -0.4 : -0.26);
            ornament(ChessMan.KING.black(), at, 0.44, 1, "fallen-king");
        }
        sketch.piece(ChessMan.KNIGHT.white(), stand(raid.knight()), manSize(), graph.name(raid.knight()));
    }

    private Optional<Message> contents(int square) {
        if (square == raid.knight()) {
            return Optional.of(Message.of("routes.knight"));
        }
        if (raid.burning().has(square) || raid.trail().has(square)) {
            return Optional.of(Message.of(raid.trail().has(square) ? "routes.trail" : "routes.fire"));
        }
        if (square == raid.king()) {
            return Optional.of(Message.of("routes.king"));
        }
        return square == raid.home() ? Optional.of(Message.of("routes.home")) : Optional.empty();
    }
}
