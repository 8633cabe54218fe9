package igroteka.games.slither;

import igroteka.engine.History;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Symmetry;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The strategy of keeping the path symmetric, so that the image of a free dot is always free. */
final class Mirror {
    private final Grid grid;
    private final SlitherRules rules;

    Mirror(Grid grid, SlitherRules rules) {
        this.grid = grid;
        this.rules = rules;
    }

    /** The half turn if a path can be symmetric under it, and otherwise reflection between the two middle columns. */
    Symmetry symmetry() {
        return grid.columns() % 2 == 0 && grid.rows() % 2 == 0 ? Symmetry.LEFT_RIGHT : Symmetry.HALF_TURN;
    }

    /** The move that makes the path symmetric; of several openings, the middle one. */
    Optional<Segment> reply(History<Trail, Segment> history) {
        List<Segment> replies = rules.moves(history.position()).stream()
                .filter(move -> symmetric(rules.play(history.position(), move).dots()))
                .toList();
        return replies.stream().skip(replies.size() / 2).findFirst();
    }

    private boolean symmetric(List<Cell> path) {
        return IntStream.range(0, path.size())
                .allMatch(index -> symmetry().image(grid, path.get(index)).equals(path.get(path.size() - 1 - index)));
    }
}
