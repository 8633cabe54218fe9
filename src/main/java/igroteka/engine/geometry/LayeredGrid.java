package igroteka.engine.geometry;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Equal grids, one above another. A cell is named by its layer and then its square: {@code 2b3}. */
public final class LayeredGrid implements Geometry {
    /** The 26 steps to the cubes that touch a cube by a face, an edge or a corner. */
    public static final List<Offset> ALL_ROUND = IntStream.range(0, 27)
            .mapToObj(code -> new Offset(code % 3 - 1, code / 3 % 3 - 1, code / 9 - 1))
            .filter(step -> !step.equals(new Offset(0, 0)))
            .toList();

    private static final List<Offset> FACES = ALL_ROUND.stream()
            .filter(step -> Math.abs(step.columns()) + Math.abs(step.rows()) + Math.abs(step.layers()) == 1)
            .toList();

    private final Grid layer;
    private final int count;
    private final List<Cell> cells;

    /** At most nine layers, so that one digit names each. */
    public LayeredGrid(Grid layer, int count) {
        this.layer = layer;
        this.count = count;
        this.cells = IntStream.range(0, count)
                .boxed()
                .flatMap(level -> layer.cells().stream().map(cell -> new Cell(cell.column(), cell.row(), level)))
                .toList();
    }

    @Override
    public List<Cell> cells() {
        return cells;
    }

    @Override
    public int index(Cell cell) {
        return cell.layer() * layer.size().area() + layer.index(cell);
    }

    @Override
    public String name(Cell cell) {
        return (cell.layer() + 1) + layer.name(cell);
    }

    @Override
    public Optional<Cell> find(String name) {
        return name.isEmpty()
                ? Optional.empty()
                : layer.find(name.substring(1))
                        .map(square -> new Cell(square.column(), square.row(), name.charAt(0) - '1'))
                        .filter(this::contains);
    }

    @Override
    public Optional<Cell> step(Cell from, Offset offset) {
        return Optional.of(from.plus(offset)).filter(this::contains);
    }

    @Override
    public List<Cell> neighbours(Cell cell) {
        return around(cell, FACES);
    }

    private boolean contains(Cell cell) {
        return layer.contains(cell) && cell.layer() >= 0 && cell.layer() < count;
    }
}
