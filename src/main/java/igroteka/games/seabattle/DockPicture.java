package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.picture.Box;
import igroteka.picture.Choice;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Piece;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A board with a column beside it, and the placing of ships from a dock in that column. */
record DockPicture(Theatre theatre) {
    static final double GAP = 0.5;

    private Grid grid() {
        return theatre.sea().grid();
    }

    /** Writing grows with the board, so that it is about the same size on the screen. */
    double type() {
        return 0.2 + 0.028 * grid().columns();
    }

    Box column() {
        return new Box(grid().columns() + GAP, 0, 0.4 + 0.42 * Math.min(grid().columns(), 16), grid().rows());
    }

    /** The large board, empty, under its title. */
    Sheet sheet(Message title) {
        Sketch sketch = new Sketch(Box.spanning(
                new Point(-1.9 * type(), -2 * type()),
                new Point(column().right() + 0.15, grid().rows() + 1.6 * type())));
        sketch.add(new Inscription(title, new Point(grid().columns() / 2.0, -type()), 1.1 * type(), Role.PEN).inBold());
        return new Sheet(theatre.sea(), Point.ORIGIN, sketch)
                .paper()
                .land(theatre.land())
                .coordinates(type(), 0.05);
    }

    void heading(Sketch sketch, Message text, double top) {
        sketch.add(new Inscription(text, new Point(column().centre().x(), top - type()), 0.9 * type(), Role.PEN));
    }

    Sketch placing(Message title, List<Ship> ships, List<String> picks) {
        Sheet sheet = sheet(title);
        Sketch sketch = sheet.sketch();
        Bits taken = new Layout(ships).squares();
        sheet.crossOut(theatre.sea().zone(taken).minus(taken));
        for (Ship ship : ships) {
            List<Cell> cells = grid().cells(ship.squares());
            Polyomino shape = theatre.shape(ship);
            int held = picks.isEmpty() ? -1 : grid().names(cells).indexOf(picks.get(0));
            int anchor = held < 0 ? shape.cells().indexOf(shape.handle()) : held;
            sheet.layout().piece(sketch, sprite(shape, shape.cells().get(anchor)), cells.get(anchor));
        }
        List<Unit> waiting = theatre.without(ships);
        heading(sketch, Message.of("seaduel.dock"), 0);
        shelves(sketch, waiting, column(), true);
        waiting.stream()
                .filter(unit -> Dockyard.turns(picks) > 0 && picks.get(0).equals(Dockyard.pick(unit)))
                .findFirst()
                .ifPresent(unit -> inHand(
                        sketch,
                        Dockyard.turnsFrom(unit.shape(), Dockyard.turns(picks)).get(0)));
        return sheet.layout()
                .targets(
                        sketch,
                        cell -> Optional.of(Message.of("seaduel.ship")).filter(word -> taken.has(grid().index(cell))))
                .choice(Dockyard.TURN, Message.of("seaduel.turn"))
                .choice(Choice.AWAY, Message.of("seaduel.away"));
    }

    /** A ship that has been turned in the dock is shown over it, as it will lie. */
    private void inHand(Sketch sketch, Polyomino shape) {
        double side = column().width() / 2;
        Box card = new Box(column().right() - side, column().bottom() - side, side, side);
        double scale = side / (Math.max(shape.columns(), shape.rows()) + 1);
        Point corner = card.centre().plus(scale * (1 - shape.columns()) / 2, scale * (shape.rows() - 1) / 2);
        Sketch over = sketch.over()
                .draw(Contour.rounded(card, 0.1), Ink.fill(Role.PAPER).edged(Role.LEGAL, 0.06));
        sprite(shape, new Cell(0, 0)).shapes().forEach(part -> over.add(part.placed(scale, corner)));
    }

    /** A shelf for each kind of unit, with the number of them among those listed. */
    void shelves(Sketch sketch, List<Unit> listed, Box box, boolean pickable) {
        List<Unit> kinds = theatre.units().stream().distinct().toList();
        int rows = kinds.stream().mapToInt(unit -> unit.shape().rows()).sum();
        int longest =
                kinds.stream().mapToInt(unit -> unit.shape().columns()).max().orElseThrow();
        double scale = Math.min(
                Math.min(pickable ? 1 : 0.6, (box.width() - 2.4 * type()) / longest),
                box.height() / (rows + 0.6 * kinds.size()));
        double top = box.top();
        for (Unit unit : kinds) {
            Polyomino shape = unit.shape();
            Box shelf = new Box(box.left(), top, box.width(), scale * (shape.rows() + 0.6));
            top = shelf.bottom();
            int count = Collections.frequency(listed, unit);
            Cell handle = shape.handle();
            Point at = new Point(
                    shelf.left() + 0.1 + scale * (handle.column() + 0.5),
                    shelf.bottom() - scale * (handle.row() + 0.8));
            Piece piece = new Piece(sprite(shape, handle), at, scale, Dockyard.pick(unit));
            sketch.write(
                    "×" + count,
                    new Point(shelf.right() - type(), shelf.centre().y()),
                    type(),
                    count == 0 ? Role.FAINT : Role.INK);
            if (pickable && count > 0) {
                sketch.piece(piece.sprite(), at, scale, piece.key())
                        .target(
                                piece.key(),
                                Contour.rounded(shelf, 0.1),
                                Message.of("seaduel.in-dock", unit.name(), count));
            } else {
                piece.sprite()
                        .shapes()
                        .forEach(part -> sketch.add(
                                new Shape(part.contour(), part.ink().faded(count == 0 ? 0.25 : 1)).placed(scale, at)));
            }
        }
    }

    /** A ship with a porthole in each square, drawn round the square by which it is held. */
    private static Sprite sprite(Polyomino shape, Cell held) {
        UnaryOperator<Point> shift = point -> point.plus(-held.column(), held.row());
        Contour hull = Hull.of(shape).map(shift);
        List<Shape> parts = new ArrayList<>(
                List.of(new Shape(hull, Ink.fill(Role.PEN).faded(0.25)), new Shape(hull, Ink.stroke(Role.PEN, 0.07))));
        shape.cells()
                .forEach(cell -> parts.add(new Shape(
                        Contour.circle(shift.apply(new Point(cell.column(), -cell.row())), 0.16),
                        Ink.fill(Role.PAPER).edged(Role.PEN, 0.04))));
        return new Sprite("ship " + shape + held, parts);
    }
}
