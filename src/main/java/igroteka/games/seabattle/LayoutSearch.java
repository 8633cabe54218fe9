package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;

/** Backtracking over the layouts that fit a chart: first the wounded ships, the least free first, then the others from the longest down. */
final class LayoutSearch {
    private static final int NODES_A_STEP = 2;

    private final Sea sea;
    private final Chart chart;
    private final Budget budget;
    private final Predicate<Layout> wantsMore;
    private final List<Ship> placed = new ArrayList<>();

    private LayoutSearch(Sea sea, Chart chart, Budget budget, Predicate<Layout> wantsMore) {
        this.sea = sea;
        this.chart = chart;
        this.budget = budget;
        this.wantsMore = wantsMore;
    }

    /** Shows the visitor each layout once, for as long as it wants more; true if it has seen them all. */
    static boolean visit(Sea sea, Fleet fleet, Chart chart, Budget budget, Predicate<Layout> wantsMore) {
        return new LayoutSearch(sea, chart, budget, wantsMore).placeWrecks(fleet);
    }

    static Optional<Layout> first(Sea sea, Fleet fleet, Chart chart, Budget budget) {
        List<Layout> found = new ArrayList<>();
        visit(sea, fleet, chart, budget, layout -> {
            found.add(layout);
            return false;
        });
        return found.stream().findFirst();
    }

    static long count(Sea sea, Fleet fleet, Chart chart, Budget budget) {
        LongAdder count = new LongAdder();
        visit(sea, fleet, chart, budget, layout -> {
            count.increment();
            return true;
        });
        return count.sum();
    }

    private boolean placeWrecks(Fleet fleet) {
        Fleet afloat = fleet;
        for (Ship wreck : sea.ships(chart.sunk())) {
            if (!afloat.has(wreck.length()) || !sea.berths(wreck.length()).contains(wreck)) {
                return true;
            }
            afloat = afloat.without(wreck.length());
            placed.add(wreck);
        }
        Bits free =
                sea.all().minus(chart.misses()).minus(sea.zone(chart.sunk())).minus(sea.diagonals(chart.wounded()));
        return placeWounded(afloat, free, chart.wounded());
    }

    private boolean placeWounded(Fleet fleet, Bits free, Bits wounds) {
        budget.spend(NODES_A_STEP);
        if (!free.hasAll(wounds) || !mayFit(fleet.lengths(), free)) {
            return true;
        }
        if (wounds.isEmpty()) {
            return placeUnhurt(fleet.lengths(), free, 0);
        }
        // One list of choices for each wound that cannot share a ship with an earlier one.
        List<List<Ship>> choices = new ArrayList<>();
        Bits apart = wounds;
        while (!apart.isEmpty()) {
            int wound = apart.next(0);
            List<Ship> ships = shipsThrough(wound, fleet, free, wounds);
            choices.add(ships);
            apart = apart.without(wound).minus(ships.stream().map(Ship::squares).reduce(Bits.EMPTY, Bits::or));
        }
        if (choices.size()
                > fleet.lengths().stream().filter(length -> length > 1).count()) {
            return true;
        }
        List<Ship> fewest = Collections.min(choices, Comparator.comparingInt(List::size));
        for (Ship ship : fewest) {
            placed.add(ship);
            if (!placeWounded(fleet.without(ship.length()), free.minus(ship.zone()), wounds.minus(ship.squares()))) {
                return false;
            }
            placed.remove(placed.size() - 1);
        }
        return true;
    }

    /** The ships that may be afloat with this wound: they have a whole square left, and touch no other wound. */
    private List<Ship> shipsThrough(int wound, Fleet fleet, Bits free, Bits wounds) {
        budget.spend(NODES_A_STEP);
        return fleet.lengths().stream()
                .distinct()
                .flatMap(length -> sea.berths(length).stream())
                .filter(ship -> ship.squares().has(wound)
                        && free.hasAll(ship.squares())
                        && !wounds.hasAll(ship.squares())
                        && ship.squares().hasAll(ship.zone().and(wounds)))
                .toList();
    }

    /** Equal ships take their berths in order, from {@code firstBerth} on, so that no layout comes twice. */
    private boolean placeUnhurt(List<Integer> lengths, Bits free, int firstBerth) {
        budget.spend(NODES_A_STEP);
        if (lengths.isEmpty()) {
            return wantsMore.test(new Layout(placed));
        }
        if (!mayFit(lengths, free)) {
            return true;
        }
        int length = lengths.get(0);
        List<Integer> rest = lengths.subList(1, lengths.size());
        boolean twinFollows = !rest.isEmpty() && rest.get(0) == length;
        List<Ship> berths = sea.berths(length);
        for (int berth = firstBerth; berth < berths.size(); berth++) {
            Ship ship = berths.get(berth);
            if (free.hasAll(ship.squares())) {
                placed.add(ship);
                if (!placeUnhurt(rest, free.minus(ship.zone()), twinFollows ? berth + 1 : 0)) {
                    return false;
                }
                placed.remove(placed.size() - 1);
            }
        }
        return true;
    }

    /** A ship needs a 2×2 block to itself for every two of its squares. */
    private boolean mayFit(List<Integer> lengths, Bits free) {
        int blocks = 0;
        for (int length : lengths) {
            blocks += (length + 1) / 2;
        }
        return lengths.size() < 2 || blocks <= sea.blocksToCover(free);
    }
}
