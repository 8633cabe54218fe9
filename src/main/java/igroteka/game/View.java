package igroteka.game;

import igroteka.engine.History;
import java.util.List;
import java.util.Set;

/**
 * What a picture is drawn from.
 *
 * @param history the game so far; under {@link Concealed} rules, only the position as the viewer sees it
 * @param viewer the player who is looking
 * @param picks the picks of a move that is not finished yet
 * @param overlays the names of the overlays that are switched on
 */
public record View<P, M>(History<P, M> history, int viewer, List<String> picks, Set<String> overlays) {
    /** A plain look at a position. */
    public static <P, M> View<P, M> of(P position) {
        return new View<>(History.from(position), 0, List.of(), Set.of());
    }

    public P position() {
        return history.position();
    }

    public boolean shows(Overlay overlay) {
        return overlays.contains(overlay.name());
    }
}
