package igroteka.games.company;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.game.GridLayout;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sprite;
import igroteka.picture.art.ChessMan;
import igroteka.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The exhibits whose squares lie on a grid. */
final class SquareExhibits {
    private static final int WING = 3;
    private static final int SIDE = 8;
    private static final List<Role> ARMIES = List.of(Role.GREEN, Role.RED, Role.BLACK_PIECE, Role.YELLOW);
    private static final List<String> OFFICERS = List.of("boat", "horse", "elephant", "king");
    private static final Ink BODY = Ink.fill(Role.WHITE_PIECE).edged(Role.BLACK_PIECE, 3.5);
    private static final Sprite BOAT = Sprite.drawn(
            "boat",
            new Shape(
                    Contour.parse(
                            "M12 64 L88 64 L74 84 L26 84 Z M46 58 L46 12 C66 24 76 42 78 58 Z M39 58 L39 26 L20 58 Z"),
                    BODY));
    private static final Sprite ELEPHANT = Sprite.drawn(
            "elephant",
            new Shape(
                    Contour.parse("M10 76 L10 42 C10 20 32 16 42 26 C70 18 90 28 88 54 L86 84 L72 84 L70 66"
                            + " L52 66 L50 84 L36 84 L34 58 L22 52 L20 76 Z"),
                    BODY),
            new Shape(Contour.parse("M36 30 C54 28 52 54 36 50"), Ink.stroke(Role.BLACK_PIECE, 3)),
            new Shape(Contour.circle(new Point(23, 37), 3), Ink.fill(Role.BLACK_PIECE)));

    /** A man of chaturanga; armies are numbered anticlockwise from the corner a1. */
    private record Man(int army, String kind) {}

    private SquareExhibits() {}

    /** The usual board with three more ranks on every side. A queen shows how far its lines run. */
    static Exhibit.Board cross() {
        GridLayout layout = new GridLayout(Grid.square(SIDE + 2 * WING));
        Grid grid = layout.grid();
        IntPredicate middle = line -> line >= WING && line < WING + SIDE;
        Predicate<Cell> present = cell -> middle.test(cell.column()) || middle.test(cell.row());
        List<Spot> spots = grid.cells().stream()
                .filter(present)
                .map(cell -> {
                    List<String> reach = grid.names(rays(grid, cell, Offset.ALL_ROUND, present));
                    return spot(layout, cell, Optional.empty(), reach, Message.of("company.queen-reach", reach.size()));
                })
                .toList();
        return new Exhibit.Board(
                layout.bounds(),
                spots,
                Optional.of(ChessMan.QUEEN.white()),
                sketch -> layout.coordinates(sketch)
                        .draw(Contour.rectangle(new Box(WING, WING, SIDE, SIDE)), Ink.stroke(Role.BLACK_PIECE, 0.07)));
    }

    /** The four armies at the start, each man with the moves that he would have on an empty board. */
    static Exhibit.Board chaturanga() {
        GridLayout layout = new GridLayout(Grid.square(SIDE));
        Grid grid = layout.grid();
        Map<Cell, Man> men = new HashMap<>();
        for (int army = 0; army < ARMIES.size(); army++) {
            for (int file = 0; file < OFFICERS.size(); file++) {
                men.put(turned(new Cell(file, 0), army), new Man(army, OFFICERS.get(file)));
                men.put(turned(new Cell(file, 1), army), new Man(army, "pawn"));
            }
        }
        List<Spot> spots = grid.cells().stream()
                .map(cell -> Optional.ofNullable(men.get(cell))
                        .map(man -> spot(
                                layout,
                                cell,
                                Optional.of(sprite(man)),
                                grid.names(moves(grid, cell, man)),
                                Message.of("company.man-" + man.kind(), Message.of("company.army-" + man.army()))))
                        .orElseGet(() -> spot(layout, cell, Optional.empty(), List.of(), Message.of("company.empty"))))
                .toList();
        return new Exhibit.Board(layout.bounds(), spots, Optional.empty(), layout::coordinates);
    }

    private static Spot spot(GridLayout layout, Cell cell, Optional<Sprite> man, List<String> reach, Message story) {
        return new Spot(layout.grid().name(cell), layout.square(cell), cell.dark(), man, reach, story);
    }

    private static List<Cell> rays(Grid grid, Cell from, List<Offset> steps, Predicate<Cell> present) {
        return steps.stream()
                .flatMap(step -> grid.ray(from, step).stream().takeWhile(present))
                .toList();
    }

    private static Cell turned(Cell cell, int quarters) {
        return quarters == 0 ? cell : turned(new Cell(SIDE - 1 - cell.row(), cell.column()), quarters - 1);
    }

    private static List<Cell> moves(Grid grid, Cell from, Man man) {
        return switch (man.kind()) {
            case "boat" -> grid.around(from, Offset.leaps(2, 2));
            case "horse" -> grid.around(from, Offset.KNIGHT);
            case "elephant" -> rays(grid, from, Offset.STRAIGHT, cell -> true);
            case "king" -> grid.around(from, Offset.ALL_ROUND);
            default -> List.of(turned(turned(from, ARMIES.size() - man.army()).plus(new Offset(0, 1)), man.army()));
        };
    }

    /** A white man on a disc of his army's colour. */
    private static Sprite sprite(Man man) {
        Sprite figure = switch (man.kind()) {
            case "boat" -> BOAT;
            case "horse" -> ChessMan.KNIGHT.white();
            case "elephant" -> ELEPHANT;
            case "king" -> ChessMan.KING.white();
            default -> ChessMan.PAWN.white();
        };
        Shape disc = new Shape(
                Contour.circle(Point.ORIGIN, 0.48),
                Ink.fill(ARMIES.get(man.army())).edged(Role.BLACK_PIECE, 0.03));
        return new Sprite(
                man.kind() + man.army(),
                Stream.concat(Stream.of(disc), figure.shapes().stream().map(shape -> shape.placed(0.76, Point.ORIGIN)))
                        .toList());
    }
}
