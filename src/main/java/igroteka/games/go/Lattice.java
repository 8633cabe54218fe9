package igroteka.games.go;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.geometry.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The points of a board by number, with their neighbours in arrays for the playouts' sake. */
final class Lattice {
    private static final String LETTERS = "abcdefghjklmnopqrst";

    private final Grid grid;
    private final int[][] neighbours;
    private final int[][] diagonals;

    Lattice(int size) {
        grid = new Grid(new Size(size, size), LETTERS);
        neighbours = around(grid, Offset.STRAIGHT);
        diagonals = around(grid, Offset.DIAGONAL);
    }

    private static int[][] around(Grid grid, List<Offset> offsets) {
        return grid.cells().stream()
                .map(cell -> grid.around(cell, offsets).stream()
                        .mapToInt(grid::index)
                        .toArray())
                .toArray(int[][]::new);
    }

    Grid grid() {
        return grid;
    }

    int points() {
        return neighbours.length;
    }

    int[] neighbours(int point) {
        return neighbours[point];
    }

    int[] diagonals(int point) {
        return diagonals[point];
    }

    /** 1 on the rim, 2 next to it, and so on. */
    int line(int point) {
        Cell cell = grid.cell(point);
        return 1 + Math.min(Math.min(cell.column(), cell.row()), grid.rows() - 1 - Math.max(cell.column(), cell.row()));
    }

    String name(int point) {
        return grid.name(grid.cell(point));
    }

    List<String> names(Bits points) {
        return grid.names(grid.cells(points));
    }

    /** The points next to a set. */
    Bits border(Bits points) {
        return Bits.of(points.stream().flatMap(point -> Arrays.stream(neighbours[point])))
                .minus(points);
    }

    /** The connected parts of a set. */
    List<Bits> parts(Bits points) {
        List<Bits> parts = new ArrayList<>();
        boolean[] seen = new boolean[points()];
        int[] queue = new int[points()];
        for (int first = points.next(0); first >= 0; first = points.next(first + 1)) {
            if (seen[first]) {
                continue;
            }
            seen[first] = true;
            queue[0] = first;
            int size = 1;
            for (int done = 0; done < size; done++) {
                for (int next : neighbours[queue[done]]) {
                    if (!seen[next] && points.has(next)) {
                        seen[next] = true;
                        queue[size++] = next;
                    }
                }
            }
            parts.add(Bits.of(Arrays.stream(queue, 0, size)));
        }
        return parts;
    }

    List<Bits> chains(Stones stones) {
        return Stream.concat(parts(stones.black()).stream(), parts(stones.white()).stream())
                .toList();
    }

    /** The chain on a point; empty if there is no stone. */
    Bits chain(Stones stones, int point) {
        return chains(stones).stream()
                .filter(chain -> chain.has(point))
                .findFirst()
                .orElse(Bits.EMPTY);
    }

    Bits liberties(Stones stones, Bits chain) {
        return border(chain).minus(stones.black()).minus(stones.white());
    }

    Bits empty(Stones stones) {
        return Bits.below(points()).minus(stones.black()).minus(stones.white());
    }
}
