package igroteka.games.logic;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Restoring the borders: an exact cover of the squares and of the set. Naming a laid domino lifts it. */
final class DominoGridRules implements Solved<HiddenSet, Domino>, Solo<HiddenSet, Domino> {
    private final Grid grid;
    private final List<Domino> places;
    private final HiddenSet start;

    DominoGridRules(Grid grid, HiddenSet start) {
        this.grid = grid;
        this.places = Domino.places(grid);
        this.start = start;
    }

    @Override
    public HiddenSet start() {
        return start;
    }

    int missing(HiddenSet position) {
        return grid.size().area() / 2 - position.laid().size();
    }

    @Override
    public Optional<Outcome> outcome(HiddenSet position) {
        return missing(position) == 0 ? Optional.of(Outcome.solved(Message.of("logic.grid.solved"))) : Optional.empty();
    }

    @Override
    public Optional<Message> refusal(HiddenSet position, Domino move) {
        if (position.laid().contains(move)) {
            return Optional.empty();
        }
        if (position.laid().stream().anyMatch(laid -> !Collections.disjoint(laid.cells(), move.cells()))) {
            return Optional.of(Message.of("logic.domino.covered"));
        }
        int bone = position.bone(grid, move);
        return position.laid().stream()
                .filter(laid -> position.bone(grid, laid) == bone)
                .findFirst()
                .map(twin -> Message.of("logic.grid.used", HiddenSet.name(bone), twin.write(grid)));
    }

    @Override
    public HiddenSet play(HiddenSet position, Domino move) {
        return position.toggled(move);
    }

    /** Those with the fewest rivals for their square or their bone come first, so a hint is a step one can deduce. */
    @Override
    public List<Domino> moves(HiddenSet position) {
        List<Domino> open = open(position);
        return Stream.concat(needs(position, open).stream().flatMap(List::stream), open.stream())
                .distinct()
                .toList();
    }

    private List<Domino> open(HiddenSet position) {
        Bits covered = grid.bits(
                position.laid().stream().flatMap(laid -> laid.cells().stream()).toList());
        Bits used = Bits.of(position.laid().stream().mapToInt(laid -> position.bone(grid, laid)));
        return places.stream()
                .filter(place -> !place.meets(grid, covered) && !used.has(position.bone(grid, place)))
                .toList();
    }

    /** The ways to place each bone and to cover each square, fewest first; what has no way is left out. */
    private List<List<Domino>> needs(HiddenSet position, List<Domino> open) {
        Map<Integer, List<Domino>> byBone = new TreeMap<>();
        Map<Cell, List<Domino>> bySquare = new LinkedHashMap<>();
        for (Domino place : open) {
            byBone.computeIfAbsent(position.bone(grid, place), bone -> new ArrayList<>())
                    .add(place);
            place.cells()
                    .forEach(cell -> bySquare.computeIfAbsent(cell, square -> new ArrayList<>())
                            .add(place));
        }
        return Stream.concat(byBone.values().stream(), bySquare.values().stream())
                .sorted(Comparator.comparingInt(List::size))
                .toList();
    }

    /** Counts the ways to finish, stopping at {@code enough}. */
    long completions(HiddenSet position, long enough, Budget budget) {
        if (missing(position) == 0) {
            return 1;
        }
        budget.spend(places.size());
        List<List<Domino>> needs = needs(position, open(position));
        long found = 0;
        // Each missing domino accounts for one bone and two squares.
        if (needs.size() == 3 * missing(position)) {
            for (Domino place : needs.get(0)) {
                found += found < enough ? completions(position.toggled(place), enough - found, budget) : 0;
            }
        }
        return found;
    }

    @Override
    public Optional<Value> value(HiddenSet position, Budget budget) {
        return Optional.of(completions(position, 1, budget) > 0 ? Value.of(1, missing(position)) : Value.of(-1));
    }
}
