package igroteka.engine.solve;

import igroteka.engine.Listed;
import igroteka.engine.Symmetric;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rules under study, with everything that speeds a search of them.
 *
 * @param authorMoves the move to try first in each position of the author's line
 */
record Subject<P, M>(Listed<P, M> rules, Map<P, M> authorMoves, boolean useShortcuts) {
    List<M> orderedMoves(P position) {
        List<M> moves = rules.moves(position);
        M first = authorMoves.isEmpty() ? null : authorMoves.get(position);
        if (first == null || !moves.contains(first)) {
            return moves;
        }
        return Stream.concat(Stream.of(first), moves.stream().filter(move -> !move.equals(first)))
                .toList();
    }

    /** A named condition may be about one square, so only the aims about the result use symmetry. */
    P key(P position, Aim aim) {
        return aim instanceof Aim.Lead && rules instanceof Symmetric<P, M> symmetric
                ? symmetric.canonical(position)
                : position;
    }

    Optional<Prospect<M>> shortcut(P position, Aim aim, int moves, Budget budget) {
        return useShortcuts && rules instanceof Shortcut<P, M> shortcut
                ? shortcut.prospect(position, aim, moves, budget)
                : Optional.empty();
    }
}
