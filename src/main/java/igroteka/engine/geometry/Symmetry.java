package igroteka.engine.geometry;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The eight ways to lay a square board back on itself. An oblong board keeps the first four. */
public enum Symmetry {
    IDENTITY(false, false, false),
    HALF_TURN(false, true, true),
    LEFT_RIGHT(false, true, false),
    TOP_BOTTOM(false, false, true),
    QUARTER_TURN(true, true, false),
    THREE_QUARTER_TURN(true, false, true),
    MAIN_DIAGONAL(true, false, false),
    OTHER_DIAGONAL(true, true, true);

    private final boolean swapsAxes;
    private final boolean flipsColumns;
    private final boolean flipsRows;

    Symmetry(boolean swapsAxes, boolean flipsColumns, boolean flipsRows) {
        this.swapsAxes = swapsAxes;
        this.flipsColumns = flipsColumns;
        this.flipsRows = flipsRows;
    }

    public static List<Symmetry> of(Grid grid) {
        return Stream.of(values())
                .filter(symmetry -> !symmetry.swapsAxes || grid.columns() == grid.rows())
                .toList();
    }

    public Cell image(Grid grid, Cell cell) {
        int column = swapsAxes ? cell.row() : cell.column();
        int row = swapsAxes ? cell.column() : cell.row();
        return new Cell(
                flipsColumns ? grid.columns() - 1 - column : column,
                flipsRows ? grid.rows() - 1 - row : row,
                cell.layer());
    }

    public Bits image(Grid grid, Bits cells) {
        return Bits.of(cells.stream().map(index -> grid.index(image(grid, grid.cell(index)))));
    }

    /** The least of a set's images, which stands for its whole family. */
    public static Bits canonical(Grid grid, Bits cells) {
        return of(grid).stream()
                .map(symmetry -> symmetry.image(grid, cells))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }
}
