package igroteka.games.hunts;

import igroteka.engine.geometry.Geometry;
import igroteka.engine.geometry.Graph;
import java.util.List;

/** A move between two numbered points, or the placing of a new piece. */
record Step(int from, int to) {
    static final int HAND = -1;

    static Step placing(int point) {
        return new Step(HAND, point);
    }

    static Step read(Geometry board, String text) {
        String[] names = text.split("[-:]", 2);
        int last = board.index(board.cell(names[names.length - 1]));
        return names.length == 1 ? placing(last) : new Step(board.index(board.cell(names[0])), last);
    }

    /** The steps along an edge to the points that are not blocked. */
    static List<Step> along(Graph board, int from, long blocked) {
        return board.neighbours(board.cell(from)).stream()
                .filter(next -> (board.mask(next) & blocked) == 0)
                .map(next -> new Step(from, board.index(next)))
                .toList();
    }

    /** A placing on every point that is not blocked. */
    static List<Step> placings(Graph board, long blocked) {
        return board.cells(~blocked).stream()
                .map(cell -> placing(board.index(cell)))
                .toList();
    }

    /** The mover's set of points after this step. */
    long applied(long pieces) {
        return (from == HAND ? pieces : pieces & ~(1L << from)) | 1L << to;
    }

    String written(Geometry board) {
        return (from == HAND ? "" : board.name(board.cell(from)) + "-") + board.name(board.cell(to));
    }
}
