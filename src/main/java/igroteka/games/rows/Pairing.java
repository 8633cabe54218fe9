package igroteka.games.rows;

import igroteka.engine.History;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.game.GridLayout;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cells joined in pairs, so that noughts can answer a cross in its partner. A longer chain, such as a whole diagonal,
 * works the same way: any of its cells answers any other.
 */
final class Pairing {
    private final Board board;
    private final int period;

    /** Those at the rim of a repeated pattern reach past the board. */
    private final List<List<Cell>> pairs = new ArrayList<>();

    /** Reads pairs like {@code a1-b1}. With a period other than zero they are repeated across and down. */
    Pairing(Board board, List<String> written, int period) {
        this.board = board;
        this.period = period;
        Grid grid = board.grid();
        int repeats = period == 0 ? 0 : Math.max(grid.columns(), grid.rows()) / period + 1;
        Set<Cell> used = new HashSet<>();
        for (String text : written) {
            List<Cell> pair = Stream.of(text.split("-")).map(grid::cell).toList();
            if (pair.size() < 2) {
                throw new BadInput("rows.not-a-pair", text);
            }
            for (int across = -repeats; across <= repeats; across++) {
                for (int up = -repeats; up <= repeats; up++) {
                    Offset shift = new Offset(across * period, up * period);
                    List<Cell> copy =
                            pair.stream().map(cell -> cell.plus(shift)).toList();
                    if (!copy.stream().allMatch(used::add)) {
                        throw new BadInput("rows.pairs-overlap", text);
                    }
                    if (copy.stream().anyMatch(grid::contains)) {
                        pairs.add(copy);
                    }
                }
            }
        }
    }

    private Stream<Bits> whole() {
        Grid grid = board.grid();
        return pairs.stream()
                .filter(pair -> pair.stream().allMatch(grid::contains))
                .map(grid::bits);
    }

    /** The cells of the pairs that lie wholly in a row. */
    Bits guards(int row) {
        Bits cells = Bits.of(IntStream.of(board.row(row)));
        return whole().filter(cells::hasAll).reduce(Bits.EMPTY, Bits::or);
    }

    /** The rows that hold no pair. */
    IntStream unguarded() {
        List<Bits> whole = whole().toList();
        return IntStream.range(0, board.rowCount())
                .filter(row -> whole.stream().noneMatch(Bits.of(IntStream.of(board.row(row)))::hasAll));
    }

    /** The partner of an opposing mark that has not been answered yet. */
    Optional<Move> reply(History<Marks, Move> history) {
        Marks marks = history.position();
        Sign own = Sign.of(marks.mover());
        return whole().filter(pair -> pair.meets(marks.of(own.other())) && !pair.meets(marks.of(own)))
                .flatMapToInt(Bits::stream)
                .filter(marks::free)
                .mapToObj(cell -> new Move(cell, own))
                .findFirst();
    }

    void draw(Sketch sketch) {
        Grid grid = board.grid();
        GridLayout layout = new GridLayout(grid);
        Ink border = Ink.stroke(Role.PEN, 0.04).dashes();
        for (int at = period; period > 0 && at < grid.columns(); at += period) {
            sketch.draw(Contour.line(new Point(at, 0), new Point(at, grid.rows())), border);
        }
        for (int at = grid.rows() - period; period > 0 && at > 0; at -= period) {
            sketch.draw(Contour.line(new Point(0, at), new Point(grid.columns(), at)), border);
        }
        for (List<Cell> pair : pairs) {
            Cell first = pair.get(0);
            Cell last = pair.get(pair.size() - 1);
            Role role = first.row() == last.row()
                    ? Role.GREEN
                    : first.column() == last.column() ? Role.ORANGE : Role.VIOLET;
            Point from = layout.centre(first);
            Point to = layout.centre(last);
            Point middle = from.towards(to, 0.5);
            Contour link = pair.size() == 2 && from.distance(to) > 1.5 && grid.contains(first) && grid.contains(last)
                    ? arc(from, to)
                    : Contour.line(grid.contains(first) ? from : middle, grid.contains(last) ? to : middle);
            sketch.draw(link, Ink.stroke(role, period > 0 ? 0.11 : 0.05).faded(0.7));
            pair.stream()
                    .filter(grid::contains)
                    .forEach(cell -> sketch.draw(Contour.circle(layout.centre(cell), 0.11), Ink.fill(role)));
        }
    }

    /** A link between distant cells bends round the centres of those between. */
    private static Contour arc(Point from, Point to) {
        double aside = Math.atan2(to.y() - from.y(), to.x() - from.x()) - Math.PI / 2;
        return new Contour(List.of(
                new Contour.Segment(Contour.Kind.MOVE, List.of(from)),
                new Contour.Segment(
                        Contour.Kind.CURVE,
                        List.of(
                                from.towards(to, 0.15).polar(0.42, aside),
                                from.towards(to, 0.85).polar(0.42, aside),
                                to))));
    }
}
