package igroteka.games.rows;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Geometry;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.LayeredGrid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.geometry.Symmetry;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A flat or cubic field with all its rows of one length. Cells go by their numbers, since searches live here. */
final class Board {
    private final Grid grid;
    private final int layers;
    private final Geometry geometry;
    private final int length;
    private final int[][] rows;
    private final int[][] rowsThrough;
    private final int[] busiestFirst;
    private final List<int[]> symmetries;

    private Board(Grid grid, int layers, int length, List<Offset> steps) {
        this.grid = grid;
        this.layers = layers;
        this.geometry = layers == 1 ? grid : new LayeredGrid(grid, layers);
        this.length = length;
        this.rows = geometry.cells().stream()
                .flatMap(cell -> steps.stream().map(step -> row(cell, step)))
                .filter(row -> row.length == length && row[0] < row[1])
                .toArray(int[][]::new);
        List<IntStream.Builder> through =
                Stream.generate(IntStream::builder).limit(cells()).toList();
        for (int row = 0; row < rows.length; row++) {
            for (int cell : rows[row]) {
                through.get(cell).add(row);
            }
        }
        this.rowsThrough = through.stream().map(list -> list.build().toArray()).toArray(int[][]::new);
        this.busiestFirst = IntStream.range(0, cells())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(cell -> -rowsThrough[cell].length)
                        .thenComparingDouble(this::offCentre))
                .mapToInt(Integer::intValue)
                .toArray();
        this.symmetries = findSymmetries();
    }

    static Board flat(Grid grid, int length) {
        return new Board(grid, 1, length, Offset.ALL_ROUND);
    }

    static Board withoutDiagonals(Grid grid, int length) {
        return new Board(grid, 1, length, Offset.STRAIGHT);
    }

    static Board withoutRowsAcross(Grid grid, int length) {
        return new Board(
                grid,
                1,
                length,
                Offset.ALL_ROUND.stream().filter(step -> step.rows() != 0).toList());
    }

    static Board cube(int side) {
        return new Board(Grid.square(side), side, side, LayeredGrid.ALL_ROUND);
    }

    private int[] row(Cell first, Offset step) {
        return Stream.iterate(Optional.of(first), Optional::isPresent, at -> geometry.step(at.orElseThrow(), step))
                .limit(length)
                .mapToInt(at -> geometry.index(at.orElseThrow()))
                .toArray();
    }

    private double offCentre(int index) {
        Cell cell = geometry.cell(index);
        return Math.hypot(2.0 * cell.column() + 1 - grid.columns(), 2.0 * cell.row() + 1 - grid.rows());
    }

    /** The turns and mirrors of a layer, and in a cube each of them with any of the six faces at the bottom. */
    private List<int[]> findSymmetries() {
        List<UnaryOperator<Cell>> tilts = layers == 1
                ? List.of(cell -> cell)
                : List.of(
                        cell -> cell,
                        cell -> new Cell(cell.column(), cell.row(), layers - 1 - cell.layer()),
                        cell -> new Cell(cell.layer(), cell.row(), cell.column()),
                        cell -> new Cell(cell.layer(), cell.row(), layers - 1 - cell.column()),
                        cell -> new Cell(cell.column(), cell.layer(), cell.row()),
                        cell -> new Cell(cell.column(), cell.layer(), layers - 1 - cell.row()));
        return tilts.stream()
                .flatMap(tilt -> Symmetry.of(grid).stream()
                        .map(symmetry -> geometry.cells().stream()
                                .mapToInt(cell -> geometry.index(symmetry.image(grid, tilt.apply(cell))))
                                .toArray()))
                .toList();
    }

    /** One layer. */
    Grid grid() {
        return grid;
    }

    int layers() {
        return layers;
    }

    Geometry geometry() {
        return geometry;
    }

    int cells() {
        return geometry.cells().size();
    }

    int length() {
        return length;
    }

    int rowCount() {
        return rows.length;
    }

    /** The cells of a row from end to end. Like the other arrays, it is shared and must not be changed. */
    int[] row(int number) {
        return rows[number];
    }

    int[] rowsThrough(int cell) {
        return rowsThrough[cell];
    }

    /** All cells, those on most rows first. */
    int[] busiestFirst() {
        return busiestFirst;
    }

    /** For each symmetry, where it takes each cell. */
    List<int[]> symmetries() {
        return symmetries;
    }

    String name(int cell) {
        return geometry.name(geometry.cell(cell));
    }

    List<String> names(IntStream cells) {
        return cells.mapToObj(this::name).toList();
    }

    int cell(String name) {
        return geometry.index(geometry.cell(name));
    }

    /** The cell across the centre of the board. */
    int opposite(int cell) {
        return cells() - 1 - cell;
    }

    /** How many cells of the row are in the set. */
    int count(int row, Bits set) {
        int count = 0;
        for (int cell : rows[row]) {
            count += set.has(cell) ? 1 : 0;
        }
        return count;
    }

    boolean hasRow(Bits set) {
        for (int cell = set.next(0); cell >= 0; cell = set.next(cell + 1)) {
            for (int row : rowsThrough[cell]) {
                if (rows[row][0] == cell && set.has(rows[row][1]) && count(row, set) == length) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The rows that lie wholly in the set. */
    IntStream rowsIn(Bits set) {
        return IntStream.range(0, rows.length).filter(row -> count(row, set) == length);
    }

    /** The free cells in which the sign would complete a row. */
    IntStream completions(Marks marks, Sign sign) {
        return IntStream.range(0, rows.length)
                .filter(row -> count(row, marks.of(sign)) == length - 1)
                .flatMap(row -> IntStream.of(rows[row]))
                .filter(marks::free)
                .distinct();
    }

    Marks canonical(Marks marks) {
        Marks least = marks;
        for (int[] symmetry : symmetries) {
            Bits crosses = marks.crosses().map(symmetry);
            if (crosses.compareTo(least.crosses()) <= 0) {
                Marks image = new Marks(
                        crosses, marks.noughts().map(symmetry), marks.holes().map(symmetry), marks.mover());
                least = Marks.ORDER.compare(image, least) < 0 ? image : least;
            }
        }
        return least;
    }
}
