package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Many places for one straight ship that have no square in common: the proof that fewer shots will not do. */
final class Packing {
    private Packing() {}

    /** The better of plain rows and of a pinwheel in the corner with plain rows round it. */
    static List<Bits> of(Grid grid, int length) {
        List<Bits> plain = filled(grid, length, List.of());
        int side = length + grid.rows() % length;
        if (grid.columns() != grid.rows() || side > grid.rows()) {
            return plain;
        }
        Grid corner = Grid.square(side);
        List<Bits> blades = IntStream.range(0, side - length)
                .mapToObj(row -> Bits.of(IntStream.range(row * side, row * side + length)))
                .flatMap(ship -> Stream.iterate(ship, last -> Symmetry.QUARTER_TURN.image(corner, last))
                        .limit(4))
                .map(ship -> grid.bits(corner.cells(ship)))
                .toList();
        List<Bits> pinwheel = filled(grid, length, blades);
        return pinwheel.size() > plain.size() ? pinwheel : plain;
    }

    private static List<Bits> filled(Grid grid, int length, List<Bits> begun) {
        List<Bits> ships = new ArrayList<>(begun);
        Polyomino.straight(length).turns().stream()
                .flatMap(turn -> turn.places(grid))
                .forEachOrdered(ship -> {
                    if (ships.stream().noneMatch(ship::meets)) {
                        ships.add(ship);
                    }
                });
        return ships;
    }
}
