package igroteka.engine;

import java.util.List;

/** Counts move paths, the usual check of a move generator against published numbers. */
public final class Perft {
    private Perft() {}

    public static <P, M> long count(Listed<P, M> rules, P position, int depth) {
        if (rules instanceof Counted<P, M> counted) {
            return counted.paths(position, depth);
        }
        if (depth == 0) {
            return 1;
        }
        if (rules.outcome(position).isPresent()) {
            return 0;
        }
        List<M> moves = rules.moves(position);
        if (depth == 1) {
            return moves.size();
        }
        long paths = 0;
        for (M move : moves) {
            for (M answered : Guessing.completions(rules, position, move)) {
                paths += count(rules, rules.play(position, answered), depth - 1);
            }
        }
        return paths;
    }
}
