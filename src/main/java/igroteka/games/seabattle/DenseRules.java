package igroteka.games.seabattle;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Placing ships so tightly that a given number of squares is left where one more could stand. */
record DenseRules(Theatre theatre, int room) implements Shortcut<List<Ship>, Shift>, Solo<List<Ship>, Shift> {
    /** With two or three ships still to place the search ends; before that it is not worth a long wait. */
    private static final long NODES_TO_SEARCH = 150_000;

    private static final int NODES_A_STEP = 10;

    @Override
    public List<Ship> start() {
        return List.of();
    }

    /** A loose fleet is not the end: its ships can still be moved. */
    @Override
    public Optional<Outcome> outcome(List<Ship> ships) {
        int free = theatre.room(ships).size();
        return ships.size() == theatre.units().size() && free >= room
                ? Optional.of(Outcome.solved(Message.of("seasearch.roomy", free)))
                : Optional.empty();
    }

    @Override
    public List<Shift> moves(List<Ship> ships) {
        Bits free = theatre.room(ships);
        return theatre.without(ships).stream()
                .distinct()
                .flatMap(unit -> theatre.berths(unit, free).stream())
                .map(Shift::put)
                .toList();
    }

    @Override
    public Optional<Message> refusal(List<Ship> ships, Shift shift) {
        return shift.refusal(theatre, ships);
    }

    @Override
    public List<Ship> play(List<Ship> ships, Shift shift) {
        return shift.applied(ships);
    }

    @Override
    public Optional<Prospect<Shift>> prospect(List<Ship> ships, Aim aim, int moves, Budget budget) {
        if (!aim.equals(Aim.win(0))) {
            return Optional.empty();
        }
        List<Unit> rest = theatre.without(ships);
        return Optional.of(
                rest.isEmpty() || rest.size() > moves
                        ? Prospect.of(false)
                        : first(rest, theatre.room(ships), budget.part(NODES_TO_SEARCH))
                                .map(ship -> Prospect.<Shift>in(rest.size()).by(Shift.put(ship)))
                                .orElse(Prospect.of(false)));
    }

    /** A place for the first of the units from which all can be placed. The thriftiest places are tried first. */
    private Optional<Ship> first(List<Unit> units, Bits free, Budget budget) {
        budget.spend(NODES_A_STEP);
        List<Unit> rest = units.subList(1, units.size());
        int spare = free.size() - room - rest.stream().mapToInt(Unit::squares).sum();
        List<Ship> berths = theatre.berths(units.get(0), free);
        berths.removeIf(ship -> ship.zone().and(free).size() > spare);
        berths.sort(Comparator.comparingInt(ship -> ship.zone().and(free).size()));
        for (Ship ship : berths) {
            if (rest.isEmpty() || first(rest, free.minus(ship.zone()), budget).isPresent()) {
                return Optional.of(ship);
            }
        }
        return Optional.empty();
    }
}
