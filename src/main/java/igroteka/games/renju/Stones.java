package igroteka.games.renju;

import igroteka.engine.geometry.Bits;

/**
 * A position.
 *
 * @param passes how many passes have just been made in a row
 * @param blackPairs the pairs that black has captured, in pente
 */
record Stones(Bits black, Bits white, int turn, int passes, int blackPairs, int whitePairs) {
    static final int BLACK = 0;
    static final int WHITE = 1;
    static final Stones EMPTY = new Stones(Bits.EMPTY, Bits.EMPTY, BLACK, 0, 0, 0);

    Bits of(int colour) {
        return colour == BLACK ? black : white;
    }

    boolean occupied(int index) {
        return black.has(index) || white.has(index);
    }

    int pairs(int colour) {
        return colour == BLACK ? blackPairs : whitePairs;
    }

    Stones passed() {
        return new Stones(black, white, 1 - turn, passes + 1, blackPairs, whitePairs);
    }

    Stones with(int index, Bits captured) {
        int pairs = captured.size() / 2;
        return turn == BLACK
                ? new Stones(black.with(index), white.minus(captured), WHITE, 0, blackPairs + pairs, whitePairs)
                : new Stones(black.minus(captured), white.with(index), BLACK, 0, blackPairs, whitePairs + pairs);
    }
}
