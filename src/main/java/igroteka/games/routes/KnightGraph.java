package igroteka.games.routes;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import java.util.List;
import java.util.OptionalInt;

/** The squares of a board, joined wherever a knight can jump. */
final class KnightGraph {
    /** A jump there or back, with the lower square first. */
    record Edge(int low, int high) {}

    private final Grid grid;
    private final List<Bits> jumps;

    KnightGraph(Grid grid) {
        this.grid = grid;
        this.jumps = grid.cells().stream()
                .map(cell -> grid.bits(grid.around(cell, Offset.KNIGHT)))
                .toList();
    }

    Grid grid() {
        return grid;
    }

    String name(int square) {
        return grid.name(grid.cell(square));
    }

    Bits jumps(int square) {
        return jumps.get(square);
    }

    Bits allBut(Bits squares) {
        return Bits.below(jumps.size()).minus(squares);
    }

    List<Edge> edges(Bits squares) {
        return squares.stream()
                .boxed()
                .flatMap(low -> jumps(low).and(squares).stream()
                        .filter(high -> high > low)
                        .mapToObj(high -> new Edge(low, high)))
                .toList();
    }

    /** The fewest jumps from one square to another, landing only on the open ones; nothing if there is no way. */
    OptionalInt distance(int from, int to, Bits open) {
        Bits unseen = open.without(from);
        Bits wave = Bits.EMPTY.with(from);
        for (int distance = 0; !wave.isEmpty(); distance++) {
            if (wave.has(to)) {
                return OptionalInt.of(distance);
            }
            wave = wave.stream()
                    .mapToObj(this::jumps)
                    .reduce(Bits.EMPTY, Bits::or)
                    .and(unseen);
            unseen = unseen.minus(wave);
        }
        return OptionalInt.empty();
    }
}
