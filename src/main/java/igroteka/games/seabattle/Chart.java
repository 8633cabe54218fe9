package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.guess.Clue;
import java.util.ArrayList;
import java.util.List;

/**
 * The answers so far. Their order is forgotten, since it tells nothing more about the layout.
 *
 * @param wounded the squares hit on ships that are still afloat
 * @param sunk all the squares of the sunk ships
 */
record Chart(Bits misses, Bits wounded, Bits sunk) {
    static final Chart BLANK = new Chart(Bits.EMPTY, Bits.EMPTY, Bits.EMPTY);

    Bits hits() {
        return wounded.or(sunk);
    }

    Bits shots() {
        return hits().or(misses);
    }

    /** What is now known of a square that has been shot at. */
    Answer answerAt(int square) {
        return misses.has(square) ? Answer.MISS : sunk.has(square) ? Answer.SUNK : Answer.HIT;
    }

    Probe probe(int square) {
        return new Probe(square, hits());
    }

    Chart with(Sea sea, int square, Answer answer) {
        return switch (answer) {
            case MISS -> new Chart(misses.with(square), wounded, sunk);
            case HIT -> new Chart(misses, wounded.with(square), sunk);
            case SUNK -> {
                Bits wreck = sea.shipAt(square, wounded.with(square)).squares();
                yield new Chart(misses, wounded.minus(wreck), sunk.or(wreck));
            }
        };
    }

    /** The squares not yet shot at that a player crosses out at once: round a wreck, and at the corners of a hit. */
    Bits plainlyEmpty(Sea sea) {
        return sea.zone(sunk).or(sea.diagonals(wounded)).minus(shots());
    }

    /** Shots that give this chart when they are made in this order. */
    List<Clue<Probe, Answer>> clues(Sea sea) {
        List<Clue<Probe, Answer>> clues = new ArrayList<>();
        Bits hit = Bits.EMPTY;
        for (int square : shots().stream().toArray()) {
            boolean sinks =
                    sunk.has(square) && sea.shipAt(square, sunk).squares().next(square + 1) < 0;
            Answer answer = misses.has(square) ? Answer.MISS : sinks ? Answer.SUNK : Answer.HIT;
            clues.add(new Clue<>(new Probe(square, hit), answer));
            hit = answer == Answer.MISS ? hit : hit.with(square);
        }
        return clues;
    }
}
