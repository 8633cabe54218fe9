package igroteka.games.pencil;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * A country of a map on the 8×8 sheet, and also a move: new cells without a colour, or a colour without cells.
 *
 * @param cells a bit for each cell, a1 lowest
 * @param colour from 1 to 4, or zero while it has none
 */
record Region(long cells, int colour) {
    private static final long LEFT_EDGE = 0x0101010101010101L;

    /** The cells that share a side with any of these. */
    static long around(long cells) {
        return cells << 8 | cells >>> 8 | (cells << 1 & ~LEFT_EDGE) | (cells & ~LEFT_EDGE) >>> 1;
    }

    /** All that can be reached from the seed without leaving the given cells. */
    static long flood(long seed, long within) {
        long grown = seed | (around(seed) & within);
        return grown == seed ? seed : flood(grown, within);
    }

    static boolean connected(long cells) {
        return cells != 0 && flood(Long.lowestOneBit(cells), cells) == cells;
    }

    static IntStream each(long cells) {
        return BitSet.valueOf(new long[] {cells}).stream();
    }
}
