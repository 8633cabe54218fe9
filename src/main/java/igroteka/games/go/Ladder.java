package igroteka.games.go;

import igroteka.engine.geometry.Bits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows a chase in which every move is an atari. It gives up after a few hundred moves, so a picture may ask it. */
final class Ladder {
    private static final int MOST_MOVES = 300;

    private final GoRules rules;
    private final Lattice lattice;
    private int movesLeft = MOST_MOVES;

    Ladder(GoRules rules) {
        this.rules = rules;
        this.lattice = rules.lattice();
    }

    /** The points on which both sides play until the chain on a point is taken; nothing if it gets away. */
    Optional<List<Integer>> chase(Stones stones, int prey) {
        if (!stones.occupied(prey)) {
            return Optional.of(List.of());
        }
        Bits chain = lattice.chain(stones, prey);
        Bits liberties = lattice.liberties(stones, chain);
        boolean fleeing = stones.held(stones.turn()).has(prey);
        if (liberties.size() > (fleeing ? 1 : 2) || movesLeft-- <= 0) {
            return Optional.empty();
        }
        Board board = new Board(lattice, stones);
        if (fleeing && lattice.border(chain).stream().anyMatch(near -> board.lastLiberty(near) != Stones.NOWHERE)) {
            return Optional.empty();
        }
        for (int point : liberties.stream().filter(board::legal).toArray()) {
            Optional<List<Integer>> rest = chase(rules.play(stones, new Move(point)), prey);
            if (rest.isPresent()) {
                return Optional.of(
                        Stream.concat(Stream.of(point), rest.get().stream()).toList());
            }
        }
        return fleeing && !board.legal(liberties.next(0)) ? Optional.of(List.of()) : Optional.empty();
    }
}
