package igroteka.study;

import igroteka.game.Overlay;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which of a game's overlays are switched on at one board. */
public final class Overlays {
    private final Desk<?, ?> desk;
    private final List<String> opening;
    private final Set<String> shown;

    Overlays(Desk<?, ?> desk) {
        this.desk = desk;
        opening = desk.game().overlays().stream()
                .filter(overlay -> overlay.kind() == Overlay.Kind.OPENING)
                .map(Overlay::name)
                .toList();
        shown = new HashSet<>(desk.setup().overlays());
        shown.addAll(opening);
    }

    public boolean shows(Overlay overlay) {
        return shown.contains(overlay.name());
    }

    public void toggle(Overlay overlay) {
        if (!shown.remove(overlay.name()) && shown.add(overlay.name()) && overlay.kind() == Overlay.Kind.REVEALING) {
            desk.noteHelp();
        }
        desk.changed();
    }

    /** Takes down an overlay that only sets the scene; returns whether there was one, and so the touch is spent. */
    public boolean touch() {
        boolean spent = shown.removeAll(opening);
        if (spent) {
            desk.changed();
        }
        return spent;
    }

    /** Whether an overlay that only sets the scene is still up. */
    boolean opening() {
        return opening.stream().anyMatch(shown::contains);
    }

    Set<String> shown() {
        return Set.copyOf(shown);
    }
}
