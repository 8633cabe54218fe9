package igroteka.games.queens;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.picture.art.ChessMan;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one kind of piece attacks, one bit to a square. Blocking can be ignored among pieces of one kind, since the one
 * in the way attacks along the same line.
 */
final class Range {
    static final int LARGEST_BOARD = 8;

    private final Grid grid;
    private final ChessMan man;
    private final long[] squares;

    Range(Grid grid, ChessMan man) {
        this.grid = grid;
        this.man = man;
        squares = grid.cells().stream()
                .mapToLong(cell -> mask(grid.bits(attacked(cell)).with(grid.index(cell))))
                .toArray();
    }

    private List<Cell> attacked(Cell from) {
        return switch (man) {
            case QUEEN -> along(from, Offset.ALL_ROUND);
            case ROOK -> along(from, Offset.STRAIGHT);
            case BISHOP -> along(from, Offset.DIAGONAL);
            case KNIGHT -> grid.around(from, Offset.KNIGHT);
            default -> grid.around(from, Offset.ALL_ROUND);
        };
    }

    private List<Cell> along(Cell from, List<Offset> ways) {
        return ways.stream().flatMap(way -> grid.ray(from, way).stream()).toList();
    }

    static long mask(Bits set) {
        return set.stream().mapToLong(square -> 1L << square).sum();
    }

    static Bits bits(long mask) {
        return Bits.of(IntStream.range(0, Long.SIZE).filter(square -> (mask >>> square & 1) != 0));
    }

    Grid grid() {
        return grid;
    }

    ChessMan man() {
        return man;
    }

    /** The square itself and all that a piece on it attacks; these are also the squares from which it is attacked. */
    long from(int square) {
        return squares[square];
    }

    long board() {
        return -1L >>> (Long.SIZE - squares.length);
    }

    /** The empty squares that none of the pieces attacks. */
    long untouched(Bits pieces) {
        return pieces.stream().mapToLong(this::from).reduce(board(), (rest, reached) -> rest & ~reached);
    }
}
