package igroteka.games.chess;

import java.util.Arrays;

/** Who stands better in an orthodox position, in hundredths of a pawn, once the captures have died down. */
final class Evaluation {
    private static final int DEEPEST_EXCHANGE = 6;
    private static final int ENDGAME_PIECES = 4;
    private static final int INFINITY = 100_000;

    private Evaluation() {}

    static int settled(Bitboards position) {
        return quiesce(position, DEEPEST_EXCHANGE, -INFINITY, INFINITY);
    }

    private static int quiesce(Bitboards position, int depth, int floor, int ceiling) {
        int standing = still(position);
        int best = Math.max(floor, standing);
        if (depth == 0 || best >= ceiling) {
            return best;
        }
        long occupied = position.occupied();
        for (int move : Generator.list(position)) {
            int gain = gain(position, move);
            boolean losing = gain == 0
                    || standing + gain + 100 < best
                    || (gain + 50 < value(position.letter(move & 63))
                            && (position.attackers((move >>> 6) & 63, occupied, !position.white()) & ~position.own())
                                    != 0);
            if (!losing && best < ceiling) {
                best = Math.max(best, -quiesce(position.play(move), depth - 1, -ceiling, -best));
            }
        }
        return best;
    }

    /** The moves, with the captures of the dearest men by the cheapest first. */
    static int[] greediestFirst(Bitboards position) {
        int[] moves = Generator.list(position);
        for (int i = 0; i < moves.length; i++) {
            int gain = gain(position, moves[i]);
            moves[i] |= (gain == 0 ? 0 : value(position.letter(moves[i] & 63)) / 10 - gain) << 16;
        }
        Arrays.sort(moves);
        Arrays.setAll(moves, i -> moves[i] & 0xFFFF);
        return moves;
    }

    private static int gain(Bitboards position, int move) {
        return move >= Bitboards.CASTLING
                ? 0
                : value(position.letter((move >>> 6) & 63)) + (move >>> 12 == 1 ? Pieces.QUEEN.value() : 0);
    }

    private static int value(char letter) {
        return switch (letter) {
            case 'P' -> Pieces.PAWN.value();
            case 'N' -> Pieces.KNIGHT.value();
            case 'B' -> Pieces.BISHOP.value();
            case 'R' -> Pieces.ROOK.value();
            case 'Q' -> Pieces.QUEEN.value();
            default -> 0;
        };
    }

    private static int still(Bitboards p) {
        boolean endgame = Long.bitCount(p.knights() | p.diagonal() | p.straight()) <= ENDGAME_PIECES;
        int score = 0;
        for (long rest = p.occupied(); rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            boolean own = ((p.own() >>> square) & 1) != 0;
            char letter = p.letter(square);
            int worth = value(letter)
                    + placing(letter, square & 7, own == p.white() ? square / 8 : 7 - square / 8, endgame);
            score += own ? worth : -worth;
        }
        if (endgame && Long.bitCount(p.kings()) == 2) {
            // The stronger side needs its king near the other to give mate.
            int one = Long.numberOfTrailingZeros(p.kings());
            int other = 63 - Long.numberOfLeadingZeros(p.kings());
            int apart = Math.abs(one % 8 - other % 8) + Math.abs(one / 8 - other / 8);
            score += Integer.signum(score / 300) * 6 * (14 - apart);
        }
        return score;
    }

    private static int placing(char letter, int file, int rank, boolean endgame) {
        int middle = Math.min(file, 7 - file);
        int central = middle + Math.min(rank, 7 - rank);
        return switch (letter) {
            case 'P' -> endgame ? 3 * rank * rank : rank * rank + (middle == 3 ? 10 * Math.min(rank, 3) : 0);
            case 'N' -> 9 * central;
            case 'B' -> 4 * central + (rank == 0 ? -12 : 0);
            case 'R' -> 3 * middle + (rank == 6 ? 15 : 0);
            case 'K' -> endgame ? 10 * central : -25 * rank + (middle == 1 ? 35 : -5 * middle);
            default -> central;
        };
    }
}
