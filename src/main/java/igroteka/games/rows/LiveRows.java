package igroteka.games.rows;

import igroteka.engine.geometry.Bits;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The rows that somebody can still complete, and their free cells, renumbered so that a set of either is one
 * {@code long}. A position is then three such sets: each sign's live rows and the free cells.
 */
final class LiveRows {
    /** The weight of a complete row. Each mark that a row lacks halves it. */
    static final int FULL_WEIGHT = 1 << 16;

    private final long[] cellsOfRow;
    private final long[] rowsOfCell;
    private final long[] rowsOfSign = new long[2];

    private LiveRows(Board board, Tally tally, int[] rows, int[] cells) {
        cellsOfRow = new long[rows.length];
        rowsOfCell = new long[cells.length];
        for (int row = 0; row < rows.length; row++) {
            for (Sign sign : Sign.values()) {
                rowsOfSign[sign.player()] |= tally.live(rows[row], sign) ? 1L << row : 0;
            }
            for (int member : board.row(rows[row])) {
                int cell = Arrays.binarySearch(cells, member);
                if (cell >= 0) {
                    cellsOfRow[row] |= 1L << cell;
                    rowsOfCell[cell] |= 1L << row;
                }
            }
        }
    }

    /** Those of an unfinished game, if there are few enough. */
    static Optional<LiveRows> of(Board board, Marks marks) {
        Tally tally = new Tally(board, marks);
        int[] rows = IntStream.range(0, board.rowCount())
                .filter(row -> tally.live(row, Sign.CROSS) || tally.live(row, Sign.NOUGHT))
                .limit(Long.SIZE + 1)
                .toArray();
        int[] cells = Bits.of(IntStream.of(rows).flatMap(row -> IntStream.of(board.row(row)))).stream()
                .filter(marks::free)
                .toArray();
        return rows.length > Long.SIZE || cells.length > Long.SIZE
                ? Optional.empty()
                : Optional.of(new LiveRows(board, tally, rows, cells));
    }

    static int first(long set) {
        return Long.numberOfTrailingZeros(set);
    }

    long of(Sign sign) {
        return rowsOfSign[sign.player()];
    }

    long through(int cell) {
        return rowsOfCell[cell];
    }

    long row(int number) {
        return cellsOfRow[number];
    }

    long cells(long rows) {
        long cells = 0;
        for (long left = rows; left != 0; left &= left - 1) {
            cells |= cellsOfRow[first(left)];
        }
        return cells;
    }

    /** The free cells of those rows that lack just so many marks. */
    long lacking(long rows, long free, int count) {
        long cells = 0;
        for (long left = rows; left != 0; left &= left - 1) {
            long gaps = cellsOfRow[first(left)] & free;
            cells |= Long.bitCount(gaps) == count ? gaps : 0;
        }
        return cells;
    }

    int weight(long rows, long free) {
        int weight = 0;
        for (long left = rows; left != 0; left &= left - 1) {
            weight += FULL_WEIGHT >> Long.bitCount(cellsOfRow[first(left)] & free);
        }
        return weight;
    }

    /** The cells of a set, those of greatest worth first. */
    static int[] ranked(long cells, IntUnaryOperator worth) {
        int[] ranked = new int[Long.bitCount(cells)];
        long left = cells;
        for (int i = 0; i < ranked.length; i++, left &= left - 1) {
            ranked[i] = -worth.applyAsInt(first(left)) * Long.SIZE + first(left);
        }
        Arrays.sort(ranked);
        Arrays.setAll(ranked, i -> Math.floorMod(ranked[i], Long.SIZE));
        return ranked;
    }
}
