package igroteka.games.solitaire;

import java.util.stream.IntStream;

/**
 * The diagonals of one direction, coloured in three colours in turn. A jump touches one hole of each colour, so it
 * changes the parity of all three counts of pegs, and counts that agreed in parity go on agreeing.
 */
enum Colouring {
    RISING(-1),
    FALLING(1);

    static final int COLOURS = 3;

    private final int slope;

    Colouring(int slope) {
        this.slope = slope;
    }

    int colour(int hole) {
        return Math.floorMod(Cross.column(hole) + slope * Cross.row(hole), COLOURS);
    }

    int count(long pegs, int colour) {
        return (int) Cross.holes(pegs).filter(hole -> colour(hole) == colour).count();
    }

    /** The holes in which this colouring allows the last peg: those of the colour whose parity is the odd one out. */
    private long allowed(long pegs) {
        int[] parities = IntStream.range(0, COLOURS)
                .map(colour -> count(pegs, colour) % 2)
                .toArray();
        return Cross.holes(Cross.ALL)
                .filter(hole -> parities[colour(hole)] != parities[(colour(hole) + 1) % COLOURS]
                        && parities[colour(hole)] != parities[(colour(hole) + 2) % COLOURS])
                .mapToLong(Cross::bit)
                .sum();
    }

    /** The holes in which both colourings allow the last peg. */
    static long finishes(long pegs) {
        return RISING.allowed(pegs) & FALLING.allowed(pegs);
    }
}
