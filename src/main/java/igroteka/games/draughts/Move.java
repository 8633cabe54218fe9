package igroteka.games.draughts;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A step or a whole capture.
 *
 * @param path the starting square and every landing
 * @param victims in the order in which they are jumped
 */
record Move(List<Integer> path, List<Integer> victims, boolean crowns) {
    int from() {
        return path.get(0);
    }

    int to() {
        return path.get(path.size() - 1);
    }

    boolean captures() {
        return !victims.isEmpty();
    }

    String written(Squares squares) {
        return path.stream().map(squares::name).collect(Collectors.joining(captures() ? ":" : "-"));
    }
}
