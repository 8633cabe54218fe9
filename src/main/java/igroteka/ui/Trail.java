package igroteka.ui;

import igroteka.ui.reader.Spot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The places that the reader has left by a link, for going back and forward. */
final class Trail {
    private final Deque<Spot> behind = new ArrayDeque<>();
    private final Deque<Spot> ahead = new ArrayDeque<>();

    void leave(Spot here) {
        behind.push(here);
        ahead.clear();
    }

    boolean canGo(boolean back) {
        return !(back ? behind : ahead).isEmpty();
    }

    Optional<Spot> go(boolean back, Spot here) {
        if (canGo(back)) {
            (back ? ahead : behind).push(here);
        }
        return Optional.ofNullable((back ? behind : ahead).poll());
    }
}
