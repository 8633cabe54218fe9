package igroteka.games.routes;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Symmetry;
import java.util.List;
import java.util.stream.IntStream;

/** The symmetry that a tour drawn for its looks tries to keep. */
enum Ornament {
    NONE(List.of()),
    MIRROR(List.of(Symmetry.LEFT_RIGHT)),
    ROSETTE(List.of(Symmetry.values()));

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Symmetry> symmetries;

    Ornament(List<Symmetry> symmetries) {
        this.symmetries = symmetries;
    }

    /** Whether all the images of the jump that ends at the given place in a route are in the route too. */
    boolean keeps(Grid grid, List<Cell> route, int jump) {
        return symmetries.stream().filter(Symmetry.of(grid)::contains).allMatch(symmetry -> {
            int from = route.indexOf(symmetry.image(grid, route.get(jump - 1)));
            int to = route.indexOf(symmetry.image(grid, route.get(jump)));
            return from >= 0 && to >= 0 && Math.abs(from - to) == 1;
        });
    }

    long jumpsKept(Grid grid, List<Cell> route) {
        return IntStream.range(1, route.size())
                .filter(jump -> keeps(grid, route, jump))
                .count();
    }
}
