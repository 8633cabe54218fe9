package igroteka.games.solitaire;

import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A peg's move from one hole to another, written {@code d2-d4}. */
record Leap(int from, int to) {
    static Leap read(String text) {
        String[] holes = text.split("-", -1);
        if (holes.length != 2) {
            throw new BadInput("solitaire.move-shape", text);
        }
        return new Leap(Cross.hole(holes[0]), Cross.hole(holes[1]));
    }

    /** Every jump across or along the board over a run of at most so many pegs, into the hole just behind it. */
    static List<Leap> jumps(long pegs, int longestRun) {
        List<Leap> jumps = new ArrayList<>();
        for (int from = 0; from < Cross.HOLES; from++) {
            for (int direction = 0; direction < Cross.DIRECTIONS && Cross.has(pegs, from); direction++) {
                int to = Cross.next(from, direction);
                int run = 0;
                while (Cross.has(pegs, to)) {
                    to = Cross.next(to, direction);
                    run++;
                }
                if (to != Cross.OUTSIDE && run > 0 && run <= longestRun) {
                    jumps.add(new Leap(from, to));
                }
            }
        }
        return jumps;
    }

    /** The holes between the ends of a straight leap; none if it is not straight. */
    long over() {
        for (int direction = 0; direction < Cross.DIRECTIONS; direction++) {
            long passed = 0;
            for (int hole = Cross.next(from, direction); hole != Cross.OUTSIDE; hole = Cross.next(hole, direction)) {
                if (hole == to) {
                    return passed;
                }
                passed |= Cross.bit(hole);
            }
        }
        return 0;
    }

    long ends() {
        return Cross.bit(from) | Cross.bit(to);
    }

    /** The pegs after a jump that takes what it passes over. */
    long taking(long pegs) {
        return pegs ^ ends() ^ over();
    }

    /** Why the move cannot be made, as far as its two ends tell. */
    Optional<Message> wrongEnds(long movable, long occupied) {
        if (!Cross.has(movable, from)) {
            return Optional.of(Message.of("solitaire.no-peg", Cross.name(from)));
        }
        return Cross.has(occupied, to)
                ? Optional.of(Message.of("solitaire.occupied", Cross.name(to)))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return Cross.name(from) + "-" + Cross.name(to);
    }
}
