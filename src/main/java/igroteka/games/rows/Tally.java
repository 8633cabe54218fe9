package igroteka.games.rows;

import igroteka.engine.geometry.Bits;
import java.util.Arrays;
import java.util.List;

/** How many marks of each sign lie in every row of a position: all that is needed to judge a large board at a glance. */
final class Tally {
    /** What a live row is worth, by how many marks it lacks. */
    private static final int[] WORTH = {0, 600, 70, 9, 2, 1};

    private static final int DECISIVE = 200_000;

    private final Board board;
    private final Marks marks;
    private final byte[][] counts;

    Tally(Board board, Marks marks) {
        this.board = board;
        this.marks = marks;
        this.counts = new byte[2][board.rowCount()];
        for (Sign sign : Sign.values()) {
            Bits cells = marks.of(sign).or(marks.holes());
            for (int cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
                for (int row : board.rowsThrough(cell)) {
                    counts[sign.player()][row]++;
                }
            }
        }
    }

    /** Whether the sign can still complete the row. A hole counts as a mark of both signs. */
    boolean live(int row, Sign sign) {
        return counts[1 - sign.player()][row] == 0;
    }

    private int lack(int row, Sign sign) {
        return board.length() - counts[sign.player()][row];
    }

    /** The free cells of the sign's live rows that lack just so many marks. */
    Bits lacking(Sign sign, int count) {
        Bits cells = Bits.EMPTY;
        for (int row = 0; row < board.rowCount(); row++) {
            if (lack(row, sign) == count && live(row, sign)) {
                for (int cell : board.row(row)) {
                    cells = marks.free(cell) ? cells.with(cell) : cells;
                }
            }
        }
        return cells;
    }

    private int worth(int row, Sign sign) {
        return live(row, sign) ? WORTH[Math.min(lack(row, sign), WORTH.length - 1)] : 0;
    }

    /** The mover's advantage. Their own rows count for more, since they build first. */
    int advantage() {
        Sign own = Sign.of(marks.mover());
        if (!lacking(own, 1).isEmpty()) {
            return DECISIVE;
        }
        if (lacking(own.other(), 1).size() > 1) {
            return -DECISIVE;
        }
        int advantage = 0;
        for (int row = 0; row < board.rowCount(); row++) {
            advantage += 3 * worth(row, own) - 2 * worth(row, own.other());
        }
        return advantage;
    }

    /** The mover's moves, those that build and block most first. */
    List<Move> ranked(int most) {
        Sign own = Sign.of(marks.mover());
        int[] order = board.busiestFirst();
        long[] ranks = new long[order.length];
        int count = 0;
        for (int place = 0; place < order.length; place++) {
            if (marks.free(order[place])) {
                long worth = 0;
                for (int row : board.rowsThrough(order[place])) {
                    worth += 5L * worth(row, own) + 4L * worth(row, own.other());
                }
                ranks[count++] = -worth * order.length + place;
            }
        }
        Arrays.sort(ranks, 0, count);
        return Arrays.stream(ranks, 0, Math.min(count, most))
                .mapToObj(rank -> new Move(order[Math.floorMod(rank, order.length)], own))
                .toList();
    }
}
