package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.Offer;
import igroteka.picture.Choice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
        boolean inHand = sources().contains(picks.get(0))
                && (picks.size() == 1 || grid().find(picks.get(0)).isEmpty() && turns(picks) == picks.size() - 1);
        if (!inHand) {
            return new Offer<>(meant(picks).filter(this::legal), Set.of());
        }
        Set<String> next = places().filter(
                        place -> shifts(picks.get(0), 0, place).anyMatch(this::legal))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (!next.isEmpty() && grid().find(picks.get(0)).isEmpty()) {
            next.add(TURN);
        }
        return new Offer<>(Optional.empty(), next);
    }

    /** How many times a ship in hand has been turned. */
    static int turns(List<String> picks) {
        return Collections.frequency(picks, TURN);
    }

    /** The first legal reading of the picks or, failing that, the plainest. */
    Optional<Shift> meant(List<String> picks) {
        int last = picks.size() - 1;
        List<Shift> readings = last > 0 && turns(picks.subList(0, last)) == last - 1
                ? shifts(picks.get(0), last - 1, picks.get(last)).toList()
                : List.of();
        return readings.stream()
                .filter(this::legal)
                .findFirst()
                .or(() -> readings.stream().findFirst());
    }

    /** The ways to make a move by hand; one that both turns and moves a ship on the board has none. */
    List<List<String>> picks(Shift shift) {
        Stream<List<String>> grips = shift.from()
                .map(ship -> grid().names(grid().cells(ship.squares())).stream().map(name -> List.of(name)))
                .orElseGet(() -> shift.to().stream().flatMap(ship -> fromDock(ship).stream()));
        List<String> places = new ArrayList<>(List.of(TURN, Choice.AWAY));
        shift.to().ifPresent(ship -> places.addAll(grid().names(grid().cells(ship.squares()))));
        return grips.flatMap(grip -> places.stream()
                        .map(place ->
                                Stream.concat(grip.stream(), Stream.of(place)).toList()))
                .filter(way -> meant(way).equals(Optional.of(shift)))
                .toList();
    }

    private Optional<List<String>> fromDock(Ship ship) {
        return theatre.unit(ship)
                .map(unit -> Stream.concat(
                                Stream.of(pick(unit)),
                                Collections.nCopies(unit.shape().turns().indexOf(theatre.shape(ship)), TURN).stream())
                        .toList());
    }

    /** Most readings fail by touching a ship, which is quicker to see than to put into words. */
    private boolean legal(Shift shift) {
        Bits squares = shift.to().map(Ship::squares).orElse(Bits.EMPTY);
        return ships.stream()
                        .noneMatch(ship ->
                                ship.zone().meets(squares) && !shift.from().equals(Optional.of(ship)))
                && shift.refusal(theatre, ships).isEmpty();
    }

    private Stream<Shift> shifts(String source, int turned, String place) {
        Optional<Cell> held = grid().find(source);
        if (held.isEmpty()) {
            return theatre.without(ships).stream()
                    .filter(unit -> pick(unit).equals(source))
                    .limit(1)
                    .flatMap(unit -> grid().find(place).stream()
                            .flatMap(cell -> covering(turnsFrom(unit.shape(), turned), cell)))
                    .map(Shift::put);
        }
        return ships.stream()
                .filter(ship -> ship.squares().has(grid().index(held.get())))
                .flatMap(ship -> place.equals(Choice.AWAY)
                        ? Stream.of(new Shift(Optional.of(ship), Optional.empty()))
                        : moved(ship, held.get(), place).map(to -> new Shift(Optional.of(ship), Optional.of(to))));
    }

    /** The ways in which a shape can lie, starting from the one that so many turns give. */
    static List<Polyomino> turnsFrom(Polyomino shape, int turned) {
        List<Polyomino> turns = new ArrayList<>(shape.turns());
        Collections.rotate(turns, -turned);
        return turns;
    }

    private Stream<Ship> moved(Ship ship, Cell held, String place) {
        Polyomino shape = theatre.shape(ship);
        if (place.equals(TURN) || place.equals(grid().name(held))) {
            List<Polyomino> turns =
                    turnsFrom(shape.canonical(), shape.canonical().turns().indexOf(shape));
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
