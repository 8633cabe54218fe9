package igroteka.study;

import igroteka.book.Setup;
import igroteka.engine.History;
import igroteka.game.View;
import igroteka.picture.Picture;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A diagram as a still picture, for a card, a file or a page. */
public final class Still {
    private Still() {}

    /** The position in which the diagram starts, with the author's marks and overlays. */
    public static <P, M> Picture of(Setup<P, M> setup) {
        return of(setup, setup.start(), Set.of());
    }

    /** The diagram at some point of its play, with more overlays than the author's. */
    public static <P, M> Picture of(Setup<P, M> setup, History<P, M> history, Set<String> overlays) {
        int viewer = setup.side().orElse(0);
        Set<String> shown =
                Stream.concat(setup.overlays().stream(), overlays.stream()).collect(Collectors.toSet());
        Annotations picture = new Annotations(setup.game()
                .picture(new View<>(Views.seenBy(setup.game().rules(), history, viewer), viewer, List.of(), shown)));
        if (history.plies() <= setup.start().plies()) {
            setup.marks().forEach(picture::mark);
        }
        return picture.finish();
    }
}
