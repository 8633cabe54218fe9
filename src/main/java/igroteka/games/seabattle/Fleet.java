package igroteka.games.seabattle;

import igroteka.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The lengths of the ships, longest first. */
record Fleet(List<Integer> lengths) {
    Fleet {
        lengths = lengths.stream().sorted(Comparator.reverseOrder()).toList();
    }

    static Fleet parse(String lengths) {
        return new Fleet(Stream.of(lengths.split(",", -1))
                .map(length -> Names.number("fleet", length, 1, Sea.LARGEST))
                .toList());
    }

    static Fleet of(List<Ship> ships) {
        return new Fleet(ships.stream().map(Ship::length).toList());
    }

    /** How many hits sink it. */
    int squares() {
        return lengths.stream().mapToInt(Integer::intValue).sum();
    }

    /** The area of the ships, each with a border half a square wide. */
    int annexArea() {
        return 2 * (squares() + lengths.size());
    }

    boolean has(int length) {
        return lengths.contains(length);
    }

    /** The fleet less one ship of this length. */
    Fleet without(int length) {
        List<Integer> rest = new ArrayList<>(lengths);
        rest.remove(Integer.valueOf(length));
        return new Fleet(rest);
    }

    Fleet and(Fleet other) {
        return new Fleet(Stream.concat(lengths.stream(), other.lengths.stream()).toList());
    }
}
