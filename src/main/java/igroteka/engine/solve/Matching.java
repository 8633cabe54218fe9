package igroteka.engine.solve;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * As many pairs of neighbours among the free dots as there can be. Neighbours differ in their chessboard colour, so
 * plain augmenting paths are enough (Kuhn's algorithm).
 */
public final class Matching {
    private static final int SINGLE = -1;

    private final Grid grid;
    private final Bits taken;
    private final Function<Cell, List<Cell>> neighbours;
    private final int[] partners;

    /** Pairs of cells that share a side. */
    public Matching(Grid grid, Bits taken) {
        this(grid, taken, grid::neighbours);
    }

    /** Pairs of cells that are joined in another way that changes colour, such as a knight's leap. */
    public Matching(Grid grid, Bits taken, Function<Cell, List<Cell>> neighbours) {
        this.neighbours = neighbours;
        this.grid = grid;
        this.taken = taken;
        this.partners = new int[grid.size().area()];
        Arrays.fill(partners, SINGLE);
        for (Cell dot : grid.cells()) {
            if (dot.dark() && !taken.has(grid.index(dot))) {
                pairUp(grid.index(dot), partners, new boolean[partners.length]);
            }
        }
    }

    public Optional<Cell> partner(Cell dot) {
        int partner = partners[grid.index(dot)];
        return partner == SINGLE ? Optional.empty() : Optional.of(grid.cell(partner));
    }

    public <T> List<T> pairs(BiFunction<Cell, Cell, T> pair) {
        return IntStream.range(0, partners.length)
                .filter(dot -> partners[dot] > dot)
                .mapToObj(dot -> pair.apply(grid.cell(dot), grid.cell(partners[dot])))
                .toList();
    }

    /** The ends that would each allow one more pair if it were free. */
    public List<Cell> useful(List<Cell> ends) {
        return ends.stream()
                .filter(end -> pairUp(grid.index(end), partners.clone(), new boolean[partners.length]))
                .toList();
    }

    /** Finds the dot a partner, taking one away from another dot if that can find a new one in its turn. */
    private boolean pairUp(int dot, int[] mates, boolean[] asked) {
        for (Cell neighbour : neighbours.apply(grid.cell(dot))) {
            int next = grid.index(neighbour);
            if (!asked[next] && !taken.has(next)) {
                asked[next] = true;
                if (mates[next] == SINGLE || pairUp(mates[next], mates, asked)) {
                    mates[next] = dot;
                    mates[dot] = next;
                    return true;
                }
            }
        }
        return false;
    }
}
