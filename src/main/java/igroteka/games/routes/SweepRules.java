package igroteka.games.routes;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.text.Message;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The queen passes over every square in a limited number of moves. Putting her on the board is not one of them. */
final class SweepRules implements Shortcut<Sweep, Cell>, Solo<Sweep, Cell> {
    private static final int NODES_A_POSITION = 10;

    private final Grid grid;
    private final int limit;
    private final boolean crossing;
    private final long board;

    /** Every rank, file and diagonal. */
    private final long[] lines;

    /** The squares of a move after the first; none if it is not a queen's move. */
    private final long[][] paths;

    SweepRules(Grid grid, int limit, boolean crossing) {
        this.grid = grid;
        this.limit = limit;
        this.crossing = crossing;
        int squares = grid.size().area();
        board = -1L >>> (Long.SIZE - squares);
        paths = new long[squares][squares];
        Set<Long> whole = new HashSet<>();
        for (Cell from : grid.cells()) {
            for (Offset way : Offset.ALL_ROUND) {
                long path = 0;
                for (Cell to : grid.ray(from, way)) {
                    path |= 1L << grid.index(to);
                    paths[grid.index(from)][grid.index(to)] = path;
                }
                if (grid.step(from, way.reversed()).isEmpty()) {
                    whole.add(path | 1L << grid.index(from));
                }
            }
        }
        lines = whole.stream().mapToLong(Long::longValue).toArray();
    }

    int left(Sweep sweep) {
        return Long.bitCount(board & ~sweep.swept());
    }

    @Override
    public Sweep start() {
        return new Sweep(0, 0, 0);
    }

    private long path(Sweep sweep, int to) {
        return sweep.begun() ? paths[sweep.queen()][to] : 1L << to;
    }

    private boolean allows(Sweep sweep, int to) {
        return path(sweep, to) != 0 && (crossing || (path(sweep, to) & sweep.swept()) == 0);
    }

    @Override
    public Optional<Outcome> outcome(Sweep sweep) {
        if (left(sweep) == 0) {
            return Optional.of(Outcome.solved(Message.of("tours.swept", sweep.moves())));
        }
        if (sweep.moves() >= limit) {
            return Optional.of(Outcome.failed(Message.of("tours.out-of-moves", left(sweep))));
        }
        return IntStream.range(0, paths.length).anyMatch(to -> allows(sweep, to))
                ? Optional.empty()
                : Optional.of(Outcome.failed(Message.of("tours.queen-stuck", left(sweep))));
    }

    /** The moves that sweep the most come first. */
    @Override
    public List<Cell> moves(Sweep sweep) {
        return IntStream.range(0, paths.length)
                .filter(to -> allows(sweep, to))
                .boxed()
                .sorted(Comparator.comparingInt(to -> -Long.bitCount(path(sweep, to) & ~sweep.swept())))
                .map(to -> grid.cell(to.intValue()))
                .toList();
    }

    @Override
    public Optional<Message> refusal(Sweep sweep, Cell to) {
        if (allows(sweep, grid.index(to))) {
            return Optional.empty();
        }
        return Optional.of(
                Message.of(path(sweep, grid.index(to)) == 0 ? "tours.not-a-line" : "tours.crosses", grid.name(to)));
    }

    @Override
    public Sweep play(Sweep sweep, Cell to) {
        int square = grid.index(to);
        return new Sweep(sweep.swept() | path(sweep, square), square, sweep.begun() ? sweep.moves() + 1 : 0);
    }

    /** Only ever says no: n moves sweep no more than the n fullest lines hold. */
    @Override
    public Optional<Prospect<Cell>> prospect(Sweep sweep, Aim aim, int moves, Budget budget) {
        budget.spend(NODES_A_POSITION);
        int[] gains = new int[lines.length];
        Arrays.setAll(gains, line -> Long.bitCount(lines[line] & ~sweep.swept()));
        Arrays.sort(gains);
        int most = 0;
        for (int line = Math.max(0, gains.length - (limit - sweep.moves())); line < gains.length; line++) {
            most += gains[line];
        }
        return most < left(sweep) ? Optional.of(Prospect.of(false)) : Optional.empty();
    }
}
