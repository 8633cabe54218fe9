package igroteka.games.mills;

import org.jspecify.annotations.Nullable;

/**
 * A position. Sets of points are words with a bit for each point, and white is player zero.
 *
 * @param spent the lines that have already paid for a mill: white's in the low half of the word, black's in the high
 */
record Men(long white, long black, int whiteHand, int blackHand, int mover, long spent) {
    long of(int player) {
        return player == 0 ? white : black;
    }

    long own() {
        return of(mover);
    }

    long enemy() {
        return of(1 - mover);
    }

    long occupied() {
        return white | black;
    }

    /** The men that a player has still to place. */
    int hand(int player) {
        return player == 0 ? whiteHand : blackHand;
    }

    boolean placing() {
        return hand(mover) > 0;
    }

    /** A player's men on the board and in hand. */
    int force(int player) {
        return Long.bitCount(of(player)) + hand(player);
    }

    /** A bit for each line that has paid this player. */
    int spentBy(int player) {
        return (int) (spent >>> (Integer.SIZE * player));
    }

    Men spending(int player, int lines) {
        long more = Integer.toUnsignedLong(lines) << (Integer.SIZE * player);
        return new Men(white, black, whiteHand, blackHand, mover, spent | more);
    }

    /** The men after a move, with the turn given to the other player. */
    Men after(Move move) {
        long own = move.shift(own());
        long enemy = enemy() & ~move.taken();
        int placed = move.places() ? 1 : 0;
        return mover == 0
                ? new Men(own, enemy, whiteHand - placed, blackHand, 1, spent)
                : new Men(enemy, own, whiteHand, blackHand - placed, 0, spent);
    }

    Men withMover(int player) {
        return new Men(white, black, whiteHand, blackHand, player, spent);
    }

    /** Well mixed, because neighbouring positions differ in a bit or two. */
    @Override
    public int hashCode() {
        long hash = (white * 0x9E3779B97F4A7C15L + black) * 0xBF58476D1CE4E5B9L + spent;
        return Long.hashCode((hash ^ (hash >>> 29)) * 0x94D049BB133111EBL) + 64 * whiteHand + 2 * blackHand + mover;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Men men
                && white == men.white
                && black == men.black
                && whiteHand == men.whiteHand
                && blackHand == men.blackHand
                && mover == men.mover
                && spent == men.spent;
    }
}
