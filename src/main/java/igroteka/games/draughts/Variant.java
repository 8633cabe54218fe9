package igroteka.games.draughts;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One game of the family.
 *
 * @param idleMoves so many moves each, with no capture and no move of a man, make a draw
 */
record Variant(Squares squares, Set<Switch> switches, int idleMoves) {
    static Variant of(int side, int idleMoves, Switch... switches) {
        Set<Switch> set = EnumSet.noneOf(Switch.class);
        set.addAll(List.of(switches));
        return new Variant(new Squares(side, !set.contains(Switch.STRAIGHT)), set, idleMoves);
    }

    Variant with(Switch extra) {
        Set<Switch> more = EnumSet.of(extra);
        more.addAll(switches);
        return new Variant(squares, more, idleMoves);
    }

    boolean has(Switch rule) {
        return switches.contains(rule);
    }

    Position start() {
        byte[] pieces = new byte[squares.count()];
        int side = squares.grid().rows();
        for (int square = 0; square < pieces.length; square++) {
            for (int colour = 0; colour < 2; colour++) {
                int rank = squares.ranksToGo(square, 1 - colour);
                if (has(Switch.STRAIGHT) ? rank == 1 || rank == 2 : rank < side / 2 - 1) {
                    pieces[square] = Position.piece(colour, false);
                }
            }
        }
        return new Position(pieces, has(Switch.BLACK_STARTS) ? 1 : 0, Map.of());
    }
}
