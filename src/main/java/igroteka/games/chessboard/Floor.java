package igroteka.games.chessboard;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A board with some squares cut out, one bit to a square, and the dominoes laid on the rest. */
record Floor(long holes, Set<Domino> dominoes) {
    Floor {
        dominoes = Set.copyOf(dominoes);
    }

    List<Domino> inOrder() {
        return dominoes.stream().sorted(Comparator.comparingInt(Domino::low)).toList();
    }

    Optional<Domino> on(int square) {
        return dominoes.stream()
                .filter(domino -> domino.low() == square || domino.high() == square)
                .findFirst();
    }

    boolean cut(int square) {
        return (holes >>> square & 1) != 0;
    }
}
