package igroteka.games.seabattle;

import java.util.ArrayList;
import igroteka.engine.geometry.Cell;
import igroteka.picture.Choice;
import java.util.Collections;
import java.util.stream.Collectors;
import igroteka.engine.geometry.Grid;
import java.util.LinkedHashSet;
import java.util.List;
import igroteka.game.Offer;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
/**
 * Placing ships by hand. A ship is picked in the dock or by any of its squares, and then comes its new square; the
 * same square again turns it.
 */
record Dockyard(Theatre theatre, List<Ship> ships) {
    static final String TURN = "turn";

    static String pick(Unit unit) {
        return "dock:" + unit.name();
    }

    private Grid grid() {
        return theatre.sea().grid();
    }

    Set<String> sources() {
        Set<String> sources = new LinkedHashSet<>();
        theatre.without(ships).forEach(unit -> sources.add(pick(unit)));
        ships.forEach(ship -> sources.addAll(grid().names(grid().cells(ship.squares()))));
        return sources;
    }

    private Stream<String> places() {
        return Stream.concat(grid().names(grid().cells()).stream(), Stream.of(TURN, Choice.AWAY));
    }

    Offer<Shift> offer(List<String> picks) {
        if (picks.isEmpty()) {
            return new Offer<>(Optional.empty(), sources());
        }
        if (picks.size() > 1 || !sources().contains(picks.get(0))) {
            return new Offer<>(meant(picks).filter(this::legal), Set.of());
        }
        return new Offer<>(
                Optional.empty(),
                places().filter(place -> shifts(picks.get(0), place).anyMatch(this::legal))
                        .collect(Collectors.toCollection(LinkedHashSet::new)));
    }

    /** The first legal reading of two picks or, failing that, the plainest. */
    Optional<Shift> meant(List<String> picks) {
        List<Shift> readings =
                picks.size() == 2 ? shifts(picks.get(0), picks.get(1)).toList() : List.of();
        return readings.stream().filter(this::legal).findFirst().or(() -> readings.stream().findFirst());
    }

    /** A way to make the move by hand; a ship that must also be turned has none. */
    List<List<String>> picks(Shift shift) {
        Stream<String> sources = shift.from()
                .map(ship -> grid().names(grid().cells(ship.squares())).stream())
                .orElseGet(() -> shift.to().flatMap(theatre::unit).map(Dockyard::pick).stream());
        List<String> places = new ArrayList<>(List.of(TURN, Choice.AWAY));
        shift.to().ifPresent(ship -> places.addAll(grid().names(grid().cells(ship.squares()))));
        return sources.flatMap(source -> places.stream().map(place -> List.of(source, place)))
                .filter(way -> meant(way).equals(Optional.of(shift)))
                .toList();
    }

    private boolean legal(Shift shift) {
        return shift.refusal(theatre, ships).isEmpty();
    }

    private Stream<Shift> shifts(String source, String place) {
        Optional<Cell> held = grid().find(source);
        if (held.isEmpty()) {
            return theatre.without(ships).stream()
                    .filter(unit -> pick(unit).equals(source))
                    .limit(1)
                    .flatMap(unit -> grid().find(place).stream()
                            .flatMap(cell -> covering(unit.shape().turns(), cell)))
                    .map(Shift::put);
        }
        return ships.stream()
                .filter(ship -> ship.squares().has(grid().index(held.get())))
                .flatMap(ship -> place.equals(Choice.AWAY)
                        ? Stream.of(new Shift(Optional.of(ship), Optional.empty()))
                        : moved(ship, held.get(), place).map(to -> new Shift(Optional.of(ship), Optional.of(to))));
    }

    private Stream<Ship> moved(Ship ship, Cell held, String place) {
        Polyomino shape = theatre.shape(ship);
        if (place.equals(TURN) || place.equals(grid().name(held))) {
            List<Polyomino> turns = new ArrayList<>(shape.canonical().turns());
            Collections.rotate(turns, -turns.indexOf(shape));
            return covering(turns.subList(1, turns.size()), held);
        }
        Cell own = shape.cells().get(grid().cells(ship.squares()).indexOf(held));
        return grid().find(place).flatMap(cell -> shape.laid(grid(), own, cell)).map(theatre.sea()::ship).stream();
    }

    /** Ships over a cell: each turn held by its handle first, and then nudged, as it must be near an edge. */
    private Stream<Ship> covering(List<Polyomino> turns, Cell cell) {
        return turns.stream()
                .flatMap(turn -> Stream.concat(Stream.of(turn.handle()), turn.cells().stream())
                        .flatMap(own -> turn.laid(grid(), own, cell).stream()))
                .map(theatre.sea()::ship);
    }
}
