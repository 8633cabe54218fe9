package igroteka.games.go;

import igroteka.engine.geometry.Bits;
import java.util.Optional;

/**
 * A position.
 *
 * @param ko the point that the mover may not retake
 * @param passes how many have been made in a row: two begin the count, and two more accept it
 * @param dead the stones marked as dead during the count
 */
record Stones(
        Bits black,
        Bits white,
        int turn,
        int ko,
        int passes,
        Prisoners prisoners,
        Bits dead,
        Optional<Problem> problem) {
    static final int BLACK = 0;
    static final int WHITE = 1;
    static final int NOWHERE = -1;
    static final int PASSES_TO_COUNT = 2;
    static final int PASSES_TO_END = 4;

    /** The stones that each side has taken. */
    record Prisoners(int byBlack, int byWhite) {
        static final Prisoners NONE = new Prisoners(0, 0);

        int by(int colour) {
            return colour == BLACK ? byBlack : byWhite;
        }

        Prisoners plus(int colour, int taken) {
            return colour == BLACK ? new Prisoners(byBlack + taken, byWhite) : new Prisoners(byBlack, byWhite + taken);
        }
    }

    static Stones of(Bits black, Bits white, int turn) {
        return new Stones(black, white, turn, NOWHERE, 0, Prisoners.NONE, Bits.EMPTY, Optional.empty());
    }

    Bits held(int colour) {
        return colour == BLACK ? black : white;
    }

    boolean occupied(int point) {
        return black.has(point) || white.has(point);
    }

    boolean counting() {
        return passes >= PASSES_TO_COUNT;
    }

    /** A problem has no count, so it does not keep track of passes. */
    Stones passed() {
        return new Stones(
                black, white, 1 - turn, NOWHERE, problem.isPresent() ? 0 : passes + 1, prisoners, dead, problem);
    }

    Stones withDead(Bits marked) {
        return new Stones(black, white, turn, NOWHERE, PASSES_TO_COUNT, prisoners, marked, problem);
    }
}
