package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.geometry.Size;
import igroteka.text.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A board, with every place where a straight ship can stand on it. */
final class Sea {
    static final int LARGEST = 10;
    static final int WIDEST = 20;

    private static final String COLUMNS = "абвгдежзиклмнопрстуф";

    private final Grid grid;
    private final Bits all;
    private final List<Bits> zones;
    private final List<Bits> blocks;
    private final Map<Integer, List<Ship>> berths = new ConcurrentHashMap<>();

    Sea(Size size) {
        grid = new Grid(size, COLUMNS);
        all = Bits.below(size.area());
        zones = neighbourhoods(grid, Offset.ALL_ROUND);
        blocks = neighbourhoods(grid, List.of(new Offset(1, 0), new Offset(0, 1), new Offset(1, 1)));
    }

    private static List<Bits> neighbourhoods(Grid grid, List<Offset> steps) {
        return grid.cells().stream()
                .map(cell -> grid.bits(grid.around(cell, steps)).with(grid.index(cell)))
                .toList();
    }

    Grid grid() {
        return grid;
    }

    Bits all() {
        return all;
    }

    String name(int square) {
        return grid.name(grid.cell(square));
    }

    /** A ship is named by its ends, as {@code а1-в1}, a boat by its square, and a bent ship by all its squares. */
    String name(Ship ship) {
        Polyomino shape = new Polyomino(grid.cells(ship.squares()));
        if (Math.min(shape.rows(), shape.columns()) > 1) {
            return names(ship.squares());
        }
        int[] squares = ship.squares().stream().toArray();
        return name(squares[0]) + (squares.length == 1 ? "" : "-" + name(squares[squares.length - 1]));
    }

    /** Several squares as one word: {@code а1+б1+б2}. */
    String names(Bits squares) {
        return String.join("+", grid.names(grid.cells(squares)));
    }

    Bits squares(String names) {
        return Bits.of(Stream.of(names.split("\\+", -1)).mapToInt(this::square));
    }

    int square(String name) {
        return grid.index(grid.cell(name));
    }

    Ship ship(String name) {
        if (name.contains("+")) {
            return ship(squares(name));
        }
        String[] ends = name.split("-", 2);
        Cell one = grid.cell(ends[0]);
        Cell other = grid.cell(ends[ends.length - 1]);
        Bits both = grid.bits(List.of(one, other));
        int length = Math.abs(one.column() - other.column()) + Math.abs(one.row() - other.row()) + 1;
        return berths(length).stream()
                .filter(ship -> ship.squares().hasAll(both))
                .findFirst()
                .orElseThrow(() -> new BadInput("seabattle.crooked", name));
    }

    Ship ship(Bits squares) {
        return new Ship(squares, zone(squares));
    }

    /** Every place for a ship of this length, in a fixed order. */
    List<Ship> berths(int length) {
        return berths.computeIfAbsent(
                length,
                key -> grid.cells().stream()
                        .flatMap(start -> Stream.of(new Offset(1, 0), new Offset(0, 1))
                                .map(way -> Stream.iterate(start, cell -> cell.plus(way))
                                        .limit(length)
                                        .toList()))
                        .filter(cells -> cells.stream().allMatch(grid::contains))
                        .distinct()
                        .map(cells -> ship(grid.bits(cells)))
                        .toList());
    }

    /** The squares with all that touch them. */
    Bits zone(Bits squares) {
        Bits zone = squares;
        for (int square = squares.next(0); square >= 0; square = squares.next(square + 1)) {
            zone = zone.or(zones.get(square));
        }
        return zone;
    }

    /** The squares that touch these at a corner. */
    Bits diagonals(Bits squares) {
        return grid.bits(grid.cells(squares).stream()
                .flatMap(cell -> grid.around(cell, Offset.DIAGONAL).stream())
                .toList());
    }

    /** All of the squares that are joined to one of them by sides or corners, as one ship. */
    Ship shipAt(int square, Bits squares) {
        Ship ship = ship(Bits.EMPTY.with(square));
        while (!ship.squares().hasAll(ship.zone().and(squares))) {
            ship = ship(ship.zone().and(squares));
        }
        return ship;
    }

    List<Ship> ships(Bits squares) {
        List<Ship> ships = new ArrayList<>();
        Bits rest = squares;
        while (!rest.isEmpty()) {
            Ship ship = shipAt(rest.next(0), rest);
            ships.add(ship);
            rest = rest.minus(ship.squares());
        }
        return ships;
    }

    /** A number of 2×2 blocks that is enough to cover the squares. No two ships can share a block. */
    int blocksToCover(Bits squares) {
        int count = 0;
        for (Bits rest = squares; !rest.isEmpty(); rest = rest.minus(blocks.get(rest.next(0)))) {
            count++;
        }
        return count;
    }
}
