package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A board, perhaps with land on it, and the units that each player has to place there. */
final class Theatre {
    private static final int TRIES_TO_DEPLOY = 3_000;

    private final Sea sea;
    private final Bits land;
    private final List<Unit> units;
    private final Map<Unit, List<Ship>> berths = new ConcurrentHashMap<>();
    private final Map<Bits, Optional<Unit>> bySquares = new ConcurrentHashMap<>();
    private final Map<Polyomino, Unit> byShape = new HashMap<>();

    Theatre(Sea sea, Bits land, List<Unit> units) {
        this.sea = sea;
        this.land = land;
        this.units = units.stream()
                .sorted(Comparator.comparingInt(Unit::squares).reversed())
                .toList();
        units.forEach(unit -> unit.shape().turns().forEach(turn -> byShape.put(turn, unit)));
    }

    Sea sea() {
        return sea;
    }

    Bits land() {
        return land;
    }

    /** All of one player's units, the largest first. */
    List<Unit> units() {
        return units;
    }

    /** Whether nothing is bent, so that the squares at the corners of a hit are empty. */
    boolean straight() {
        return units.stream().allMatch(unit -> unit.shape().rows() == 1);
    }

    Polyomino shape(Ship ship) {
        return new Polyomino(sea.grid().cells(ship.squares()));
    }

    Optional<Unit> unit(Ship ship) {
        return bySquares.computeIfAbsent(ship.squares(), squares -> Optional.ofNullable(byShape.get(shape(ship))));
    }

    /** The units that are not among these ships. */
    List<Unit> without(List<Ship> ships) {
        List<Unit> rest = new ArrayList<>(units);
        ships.forEach(ship -> unit(ship).ifPresent(rest::remove));
        return rest;
    }

    List<Ship> berths(Unit unit) {
        return berths.computeIfAbsent(
                unit,
                key -> unit.shape().turns().stream()
                        .flatMap(turn -> turn.places(sea.grid()))
                        .filter(squares -> onOwnGround(unit, squares))
                        .map(sea::ship)
                        .toList());
    }

    /** The berths that lie wholly on the free squares. */
    List<Ship> berths(Unit unit, Bits free) {
        List<Ship> open = new ArrayList<>();
        for (Ship berth : berths(unit)) {
            if (free.hasAll(berth.squares())) {
                open.add(berth);
            }
        }
        return open;
    }

    private boolean onOwnGround(Unit unit, Bits squares) {
        return switch (unit.ground()) {
            case SEA -> !land.meets(squares);
            case LAND -> land.isEmpty() || land.hasAll(squares);
            case ANY -> true;
        };
    }

    /** The squares where one more unit could stand. */
    Bits room(List<Ship> ships) {
        return ships.stream().map(Ship::zone).reduce(sea.all(), Bits::minus);
    }

    /** Why a ship cannot join the others. */
    Optional<Message> refusal(List<Ship> others, Ship ship) {
        Optional<Unit> unit = unit(ship).filter(without(others)::contains);
        if (unit.isEmpty()) {
            return Optional.of(Message.of("seaduel.not-in-dock", sea.name(ship)));
        }
        if (!onOwnGround(unit.get(), ship.squares())) {
            return Optional.of(
                    Message.of(unit.get().ground() == Unit.Ground.SEA ? "seaduel.aground" : "seaduel.overboard"));
        }
        return others.stream()
                .filter(other -> other.zone().meets(ship.squares()))
                .findFirst()
                .map(other -> Message.of("seaduel.touches", sea.name(other)));
    }

    /** Reads ships that must be able to stand together. */
    List<Ship> read(List<String> names) {
        List<Ship> ships = new ArrayList<>();
        for (String name : names) {
            Ship ship = sea.ship(name);
            Optional<Message> refusal = refusal(ships, ship);
            if (refusal.isPresent()) {
                throw new BadInput(refusal.get());
            }
            ships.add(ship);
        }
        return Shift.inOrder(ships);
    }

    /** All the units placed at random, or nothing if they are too crowded for that. */
    Optional<List<Ship>> deploy(RandomGenerator random) {
        return IntStream.range(0, TRIES_TO_DEPLOY)
                .mapToObj(attempt -> scatter(units, sea.all(), random))
                .flatMap(Optional::stream)
                .findFirst()
                .map(Shift::inOrder);
    }

    /** One try at dropping the units on the free squares; the ships come in the order of the units. */
    Optional<List<Ship>> scatter(List<Unit> some, Bits free, RandomGenerator random) {
        List<Ship> ships = new ArrayList<>();
        Bits left = free;
        for (Unit unit : some) {
            List<Ship> open = berths(unit, left);
            if (open.isEmpty()) {
                return Optional.empty();
            }
            Ship ship = open.get(random.nextInt(open.size()));
            ships.add(ship);
            left = left.minus(ship.zone());
        }
        return Optional.of(ships);
    }
}
