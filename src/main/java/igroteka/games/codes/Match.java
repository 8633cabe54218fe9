package igroteka.games.codes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A game against real secrets, with one seat or two.
 *
 * @param chosen how many of the secrets have been thought of
 */
record Match(List<Seat> seats, int chosen) {
    /** A guesser, with the secret that they are after, unless it is hidden or not chosen yet. */
    record Seat(Optional<Code> secret, Notes notes) {}

    boolean choosing() {
        return chosen < seats.size();
    }

    Notes notes(int player) {
        return seats.get(player).notes();
    }

    Match with(int player, Seat seat, int nowChosen) {
        List<Seat> changed = new ArrayList<>(seats);
        changed.set(player, seat);
        return new Match(List.copyOf(changed), nowChosen);
    }
}
