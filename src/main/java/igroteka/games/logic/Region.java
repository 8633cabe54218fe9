package igroteka.games.logic;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Free squares that hang together, as bits with an empty column between the rows. A region is kept in the lowest bits,
 * and the lesser way up, so that its copies elsewhere on the board are equal to it.
 *
 * @param stride the distance between the bits of two squares one above the other
 */
record Region(long squares, int stride) {
    /** More squares than this take too long to solve. */
    private static final int LARGEST = 27;

    private static Region of(long squares, int stride) {
        long turned = Long.reverse(squares);
        return new Region(
                Math.min(
                        squares >>> Long.numberOfTrailingZeros(squares), turned >>> Long.numberOfTrailingZeros(turned)),
                stride);
    }

    /** The regions into which the free squares fall, or nothing if one is too large to solve. */
    static Optional<List<Region>> free(Grid grid, Bits covered) {
        List<Region> regions = new ArrayList<>();
        Set<Cell> seen = new HashSet<>(grid.cells(covered));
        for (Cell seed : grid.cells()) {
            if (seen.add(seed)) {
                List<Cell> cells = new ArrayList<>(List.of(seed));
                for (int next = 0; next < cells.size(); next++) {
                    grid.neighbours(cells.get(next)).stream().filter(seen::add).forEach(cells::add);
                }
                Optional<Region> region = packed(cells, width(cells) + 1);
                if (region.isEmpty()) {
                    return Optional.empty();
                }
                regions.add(region.get());
            }
        }
        return Optional.of(regions);
    }

    private static int width(List<Cell> cells) {
        IntSummaryStatistics columns = cells.stream().mapToInt(Cell::column).summaryStatistics();
        return columns.getMax() - columns.getMin() + 1;
    }

    private static Optional<Region> packed(List<Cell> cells, int stride) {
        int[] bits = cells.stream()
                .mapToInt(cell -> cell.row() * stride + cell.column())
                .sorted()
                .toArray();
        return bits.length > LARGEST || bits[bits.length - 1] - bits[0] >= Long.SIZE
                ? Optional.empty()
                : Optional.of(of(
                        IntStream.of(bits)
                                .mapToLong(bit -> 1L << (bit - bits[0]))
                                .sum(),
                        stride));
    }

    /** What each domino that fits here leaves. */
    List<List<Region>> options() {
        List<List<Region>> options = new ArrayList<>();
        for (int step : new int[] {1, stride}) {
            for (long ends = squares & (squares >>> step); ends != 0; ends &= ends - 1) {
                long end = Long.lowestOneBit(ends);
                options.add(split(squares & ~end & ~(end << step)));
            }
        }
        return options;
    }

    private List<Region> split(long free) {
        List<Region> parts = new ArrayList<>(2);
        for (long rest = free; rest != 0; ) {
            long part = 0;
            for (long grown = Long.lowestOneBit(rest); grown != part; ) {
                part = grown;
                grown = rest & (part | (part << 1) | (part >>> 1) | (part << stride) | (part >>> stride));
            }
            rest &= ~part;
            if (Long.bitCount(part) > 1) {
                parts.add(of(part, stride));
            }
        }
        return parts;
    }
}
