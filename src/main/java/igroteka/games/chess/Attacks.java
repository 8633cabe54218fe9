package igroteka.games.chess;

import igroteka.engine.geometry.Offset;

/**
 * What each man attacks on the usual board, as sets of squares with a1 the lowest bit. A line's six inner squares are
 * gathered into an index by one multiplication, so the tables take a few kilobytes.
 */
final class Attacks {
    static final long FILE_A = 0x0101010101010101L;
    static final long FILE_H = FILE_A << 7;
    private static final long FILE_B = FILE_A << 1;
    private static final long C2_H7 = 0x0080402010080400L;

    private static final long[] KNIGHT = new long[64];
    private static final long[] KING = new long[64];
    private static final long[] DIAGONAL = new long[64];
    private static final long[] ANTIDIAGONAL = new long[64];

    /** By file and inner occupancy: the attacked files, on every rank. */
    private static final long[] ACROSS = new long[8 * 64];

    /** By rank and inner occupancy: the attacked squares of the a-file. */
    private static final long[] UPRIGHT = new long[8 * 64];

    static {
        for (int square = 0; square < 64; square++) {
            for (Offset leap : Offset.KNIGHT) {
                KNIGHT[square] |= ray(square, leap.columns(), leap.rows(), -1L);
            }
            for (Offset step : Offset.ALL_ROUND) {
                KING[square] |= ray(square, step.columns(), step.rows(), -1L);
            }
            DIAGONAL[square] = ray(square, 1, 1, 0) | ray(square, -1, -1, 0);
            ANTIDIAGONAL[square] = ray(square, 1, -1, 0) | ray(square, -1, 1, 0);
        }
        for (int inner = 0; inner < 64; inner++) {
            long onRank = (long) inner << 1;
            long onFile = 0;
            for (int bit = 0; bit < 8; bit++) {
                onFile |= ((onRank >>> bit) & 1) << (8 * bit);
            }
            for (int at = 0; at < 8; at++) {
                ACROSS[at * 64 + inner] = (ray(at, 1, 0, onRank) | ray(at, -1, 0, onRank)) * FILE_A;
                UPRIGHT[at * 64 + (int) ((onFile * C2_H7) >>> 58)] =
                        ray(8 * at, 0, 1, onFile) | ray(8 * at, 0, -1, onFile);
            }
        }
    }

    private Attacks() {}

    private static long ray(int from, int files, int ranks, long occupied) {
        long ray = 0;
        int file = from % 8 + files;
        int rank = from / 8 + ranks;
        while (((file | rank) & ~7) == 0 && (ray & occupied) == 0) {
            ray |= 1L << (8 * rank + file);
            file += files;
            rank += ranks;
        }
        return ray;
    }

    static long knight(int square) {
        return KNIGHT[square];
    }

    static long king(int square) {
        return KING[square];
    }

    static long pawns(long pawns, boolean white) {
        long beside = ((pawns & ~FILE_A) >>> 1) | ((pawns & ~FILE_H) << 1);
        return white ? beside << 8 : beside >>> 8;
    }

    static long bishop(int square, long occupied) {
        int file = (square & 7) << 6;
        long one = DIAGONAL[square];
        long other = ANTIDIAGONAL[square];
        return (one & ACROSS[file | (int) (((one & occupied) * FILE_B) >>> 58)])
                | (other & ACROSS[file | (int) (((other & occupied) * FILE_B) >>> 58)]);
    }

    static long rook(int square, long occupied) {
        int file = square & 7;
        int rank = square & 56;
        return ((0xFFL << rank) & ACROSS[(file << 6) | (int) ((occupied >>> (rank + 1)) & 63)])
                | (UPRIGHT[(rank << 3) | (int) ((((occupied >>> file) & FILE_A) * C2_H7) >>> 58)] << file);
    }

    /** The squares strictly between two on one line; none if they share no line. */
    static long between(int one, int other) {
        long ends = (1L << one) | (1L << other);
        if (((one ^ other) & 7) == 0 || (one ^ other) < 8) {
            return rook(one, ends) & rook(other, ends);
        }
        return (((DIAGONAL[one] | ANTIDIAGONAL[one]) >>> other) & 1) == 0 ? 0 : bishop(one, ends) & bishop(other, ends);
    }
}
