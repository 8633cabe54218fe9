package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A shape of squares, pushed into the corner at а1 so that equal shapes are equal values. */
record Polyomino(List<Cell> cells) {
    private static final Comparator<Cell> ORDER =
            Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);

    Polyomino {
        int left = cells.stream().mapToInt(Cell::column).min().orElseThrow();
        int bottom = cells.stream().mapToInt(Cell::row).min().orElseThrow();
        cells = cells.stream()
                .map(cell -> new Cell(cell.column() - left, cell.row() - bottom))
                .sorted(ORDER)
                .toList();
    }

    static Polyomino straight(int length) {
        return parse("x".repeat(length));
    }

    /** Rows from the bottom up, as in {@code xxx/.x.}. */
    static Polyomino parse(String picture) {
        String[] rows = picture.split("/", -1);
        return new Polyomino(IntStream.range(0, rows.length)
                .boxed()
                .flatMap(row -> IntStream.range(0, rows[row].length())
                        .filter(column -> rows[row].charAt(column) == 'x')
                        .mapToObj(column -> new Cell(column, row)))
                .toList());
    }

    /** Every shape of so many squares, turned and flipped copies included. */
    static List<Polyomino> all(int squares) {
        if (squares == 1) {
            return List.of(straight(1));
        }
        return all(squares - 1).stream().flatMap(Polyomino::grown).distinct().toList();
    }

    private Stream<Polyomino> grown() {
        return cells.stream()
                .flatMap(cell -> Offset.STRAIGHT.stream().map(cell::plus))
                .filter(cell -> !cells.contains(cell))
                .map(cell -> new Polyomino(
                        Stream.concat(cells.stream(), Stream.of(cell)).toList()));
    }

    int columns() {
        return cells.stream().mapToInt(Cell::column).max().orElseThrow() + 1;
    }

    int rows() {
        return cells.get(cells.size() - 1).row() + 1;
    }

    /** The square nearest the middle, by which the shape is held. */
    Cell handle() {
        return Collections.min(
                cells,
                Comparator.comparingInt(
                        cell -> Math.abs(2 * cell.column() + 1 - columns()) + Math.abs(2 * cell.row() + 1 - rows())));
    }

    /** The different ways in which it can lie: this one, its turns, and then those of its mirror image. */
    List<Polyomino> turns() {
        return Stream.of(this, mapped(cell -> new Cell(-cell.column(), cell.row())))
                .flatMap(side -> Stream.iterate(
                                side, shape -> shape.mapped(cell -> new Cell(cell.row(), -cell.column())))
                        .limit(4))
                .distinct()
                .toList();
    }

    /** The same one of its turns, whichever way it lies. */
    Polyomino canonical() {
        return Collections.min(turns(), Comparator.comparingInt(Polyomino::rows).thenComparing(Polyomino::toString));
    }

    private Polyomino mapped(UnaryOperator<Cell> change) {
        return new Polyomino(cells.stream().map(change).toList());
    }

    /** Its squares when one of them is laid on a cell of a board, unless it then hangs over the edge. */
    Optional<Bits> laid(Grid grid, Cell own, Cell on) {
        Offset shift = new Offset(on.column() - own.column(), on.row() - own.row());
        List<Cell> moved = cells.stream().map(cell -> cell.plus(shift)).toList();
        return moved.stream().allMatch(grid::contains) ? Optional.of(grid.bits(moved)) : Optional.empty();
    }

    /** Every place for it on a board, as it lies now. */
    Stream<Bits> places(Grid grid) {
        return grid.cells().stream().flatMap(cell -> laid(grid, cells.get(0), cell).stream());
    }
}
