package igroteka.games.slither;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.text.BadInput;
import java.util.List;
import java.util.stream.IntStream;

/** Two dots joined. It has no direction: the lower dot, or in one row the left one, is always {@code one}. */
record Segment(Cell one, Cell other) {
    Segment {
        if (one.row() > other.row() || (one.row() == other.row() && one.column() > other.column())) {
            Cell lower = other;
            other = one;
            one = lower;
        }
    }

    static Segment read(Grid grid, String text) {
        String[] dots = text.split("-", -1);
        if (dots.length != 2) {
            throw new BadInput("slither.not-a-move", text);
        }
        return new Segment(grid.cell(dots[0]), grid.cell(dots[1]));
    }

    /** Every segment between neighbours, each once. */
    static List<Segment> all(Grid grid) {
        return grid.cells().stream()
                .flatMap(dot -> grid.neighbours(dot).stream().map(next -> new Segment(dot, next)))
                .distinct()
                .toList();
    }

    /** The links of a line, in order. */
    static List<Segment> along(List<Cell> line) {
        return IntStream.range(1, line.size())
                .mapToObj(index -> new Segment(line.get(index - 1), line.get(index)))
                .toList();
    }

    boolean touches(Cell dot) {
        return one.equals(dot) || other.equals(dot);
    }

    Cell opposite(Cell dot) {
        return one.equals(dot) ? other : one;
    }

    String name(Grid grid) {
        return grid.name(one) + "-" + grid.name(other);
    }
}
