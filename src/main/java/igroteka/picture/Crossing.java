package igroteka.picture;

/**
 * A move over glued edges: the piece leaves the board on one side and comes back on the other.
 *
 * @param beyond where the move would end if copies of the board lay all round it
 */
public record Crossing(Box board, Point from, Point beyond) {
    /** Where the piece is so far along its way. */
    public Point at(double share) {
        Point unrolled = from.towards(beyond, share);
        return new Point(
                wrapped(unrolled.x(), board.left(), board.width()), wrapped(unrolled.y(), board.top(), board.height()));
    }

    /** The same move, taken back. */
    public Crossing reversed() {
        Point to = at(1);
        return new Crossing(board, to, to.plus(from.x() - beyond.x(), from.y() - beyond.y()));
    }

    private static double wrapped(double value, double least, double period) {
        return value - period * Math.floor((value - least) / period);
    }
}
