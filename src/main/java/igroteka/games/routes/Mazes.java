package igroteka.games.routes;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** The starting position for a board of each size. */
final class Mazes {
    private static final String CHESSBOARD_FIRES =
            "a1 a2 b7 c3 c4 c5 c7 c8 d3 d4 d5 d7 d8 e3 e4 e5 f1 f3 f4 f5 g1 g5 g8 h1 h3 h4 h5 h7 h8";

    private static final int ATTEMPTS = 12;
    private static final double BURNING_SHARE = 0.48;

    private Mazes() {}

    /** The chessboard has the maze of the chapter; another board has the longest of a few seeded ones. */
    static Raid standard(KnightGraph graph) {
        Grid grid = graph.grid();
        if (grid.rows() == 8) {
            return Raid.setOut(
                    grid.index(grid.cell("g4")),
                    grid.index(grid.cell("b3")),
                    grid.bits(Stream.of(CHESSBOARD_FIRES.split(" "))
                            .map(grid::cell)
                            .toList()));
        }
        Random random = new Random(grid.rows());
        return Stream.generate(() -> kindle(graph, random))
                .flatMap(Optional::stream)
                .limit(ATTEMPTS)
                .max(Comparator.comparingInt(
                        raid -> RoundTrip.length(graph, raid).orElseThrow()))
                .orElseThrow();
    }

    /** Sets fire to squares in random order, sparing any that the last route needs. */
    private static Optional<Raid> kindle(KnightGraph graph, Random random) {
        List<Integer> squares =
                new ArrayList<>(graph.allBut(Bits.EMPTY).stream().boxed().toList());
        Collections.shuffle(squares, random);
        Raid raid = Raid.setOut(squares.get(0), squares.get(1), Bits.EMPTY);
        if (RoundTrip.length(graph, raid).isEmpty()) {
            return Optional.empty();
        }
        for (int square : squares.subList(2, squares.size())) {
            Raid harder = Raid.setOut(raid.home(), raid.king(), raid.burning().with(square));
            if (harder.burning().size() <= BURNING_SHARE * squares.size()
                    && RoundTrip.length(graph, harder).isPresent()) {
                raid = harder;
            }
        }
        return Optional.of(raid);
    }
}
