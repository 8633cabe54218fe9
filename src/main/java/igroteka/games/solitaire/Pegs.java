package igroteka.games.solitaire;

/**
 * A position of peg solitaire.
 *
 * @param moves how many moves it took, if the jumps that one peg makes running are one move
 * @param last the hole of the peg that jumped last, or {@link Cross#OUTSIDE}
 */
record Pegs(long set, int moves, int last) {
    static Pegs fresh(long set) {
        return new Pegs(set, 0, Cross.OUTSIDE);
    }

    int count() {
        return Long.bitCount(set);
    }

    Pegs after(Leap jump) {
        return new Pegs(jump.taking(set), jump.from() == last ? moves : moves + 1, jump.to());
    }
}
