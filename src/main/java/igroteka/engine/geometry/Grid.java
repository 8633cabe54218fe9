package igroteka.engine.geometry;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A rectangle of cells named by a letter and a number, numbered row by row from a1. */
public final class Grid implements Geometry {
    public static final String LATIN = "abcdefghijklmnopqrstuvwxyz";

    private final Size size;
    private final String letters;
    private final List<Cell> cells;

    /** Worked out on first use: many grids are made only to be drawn. A race merely does the work twice. */
    private volatile List<List<Cell>> neighbours = List.of();

    public Grid(Size size, String letters) {
        this.size = size;
        this.letters = letters.substring(0, size.columns());
        this.cells = IntStream.range(0, size.area())
                .mapToObj(index -> new Cell(index % size.columns(), index / size.columns()))
                .toList();
    }

    public Grid(Size size) {
        this(size, LATIN);
    }

    public static Grid square(int side) {
        return new Grid(new Size(side, side));
    }

    public Size size() {
        return size;
    }

    public int columns() {
        return size.columns();
    }

    public int rows() {
        return size.rows();
    }

    public String letter(int column) {
        return letters.substring(column, column + 1);
    }

    public boolean contains(Cell cell) {
        return cell.column() >= 0 && cell.column() < columns() && cell.row() >= 0 && cell.row() < rows();
    }

    public boolean onEdge(Cell cell) {
        return cell.column() == 0 || cell.row() == 0 || cell.column() == columns() - 1 || cell.row() == rows() - 1;
    }

    @Override
    public List<Cell> cells() {
        return cells;
    }

    @Override
    public int index(Cell cell) {
        return cell.row() * columns() + cell.column();
    }

    @Override
    public String name(Cell cell) {
        return letter(cell.column()) + (cell.row() + 1);
    }

    @Override
    public Optional<Cell> find(String name) {
        if (!name.matches(".[1-9]\\d?")) {
            return Optional.empty();
        }
        return Optional.of(new Cell(letters.indexOf(name.charAt(0)), Integer.parseInt(name.substring(1)) - 1))
                .filter(this::contains);
    }

    @Override
    public Optional<Cell> step(Cell from, Offset offset) {
        return Optional.of(from.plus(offset)).filter(this::contains);
    }

    @Override
    public List<Cell> neighbours(Cell cell) {
        if (neighbours.isEmpty()) {
            neighbours =
                    cells.stream().map(each -> around(each, Offset.STRAIGHT)).toList();
        }
        return neighbours.get(index(cell));
    }
}
