package igroteka.games.fifteen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A square box of tiles in reading order, with zero for the gap. */
record Tiles(int side, List<Integer> numbers) {
    static final int GAP = 0;

    static Tiles ordered(int side) {
        return new Tiles(
                side,
                IntStream.rangeClosed(1, side * side)
                        .mapToObj(n -> n % (side * side))
                        .toList());
    }

    int place(int tile) {
        return numbers.indexOf(tile);
    }

    /** The gap's row, counted from one at the top. */
    int gapRow() {
        return place(GAP) / side + 1;
    }

    int distance(int place, int other) {
        return Math.abs(place / side - other / side) + Math.abs(place % side - other % side);
    }

    /** The tiles beside the gap. */
    List<Integer> movable() {
        int gap = place(GAP);
        return IntStream.range(0, numbers.size())
                .filter(place -> distance(place, gap) == 1)
                .mapToObj(numbers::get)
                .toList();
    }

    Tiles slide(int tile) {
        List<Integer> next = new ArrayList<>(numbers);
        Collections.swap(next, place(tile), place(GAP));
        return new Tiles(side, List.copyOf(next));
    }

    /** How many smaller tiles follow the one in this place. */
    int inversionsAt(int place) {
        return (int) numbers.subList(place, numbers.size()).stream()
                .filter(later -> later != GAP && later < numbers.get(place))
                .count();
    }

    int inversions() {
        return IntStream.range(0, numbers.size()).map(this::inversionsAt).sum();
    }

    /** A vertical move carries a tile past {@code side - 1} others, so no move changes the parity of this number. */
    int invariant() {
        return inversions() + (side % 2 == 0 ? gapRow() : 0);
    }

    boolean solvable() {
        return invariant() % 2 == 0;
    }
}
