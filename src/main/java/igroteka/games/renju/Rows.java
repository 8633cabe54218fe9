package igroteka.games.renju;

/**
 * The four {@link Row}s through a point, packed into a {@code long} with one bit set in each quarter, so that a
 * search tests them all against a mask at once.
 */
final class Rows {
    static final int DIRECTIONS = 4;

    private static final int WIDTH = 16;
    private static final long QUARTER = (1L << WIDTH) - 1;
    private static final long EACH_QUARTER = 0x0001_0001_0001_0001L;
    private static final int FORK_WORTH = 150;

    static final long FIVE = only(Row.FIVE);
    static final long OVERLINE = only(Row.OVERLINE);
    static final long OPEN_FOUR = only(Row.OPEN_FOUR);
    static final long DOUBLE_FOUR = only(Row.DOUBLE_FOUR);
    static final long THREE = only(Row.THREE);
    static final long ANY_FOUR = only(Row.FOUR) | OPEN_FOUR | DOUBLE_FOUR;
    static final long ANY = -1L;

    private Rows() {}

    private static long only(Row row) {
        return EACH_QUARTER << row.ordinal();
    }

    /** The mask of this row and all better ones, up to a five. */
    static long atLeast(Row row) {
        return (FIVE << 1) - only(row);
    }

    static long with(long rows, int direction, int ordinal) {
        return (rows & ~(QUARTER << WIDTH * direction)) | 1L << (WIDTH * direction + ordinal);
    }

    static Row along(long rows, int direction) {
        return Row.numbered(Long.numberOfTrailingZeros(rows >>> WIDTH * direction));
    }

    static int fours(long rows) {
        return Long.bitCount(rows & ANY_FOUR) + Long.bitCount(rows & DOUBLE_FOUR);
    }

    /** The threes, true or false. */
    static int threes(long rows) {
        return Long.bitCount(rows & THREE);
    }

    static int worth(long rows) {
        int fours = fours(rows);
        int worth = fours + threes(rows) < 2 ? 0 : FORK_WORTH * (1 + 2 * fours);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            worth += along(rows, direction).worth();
        }
        return worth;
    }
}
