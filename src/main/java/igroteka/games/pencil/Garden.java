package igroteka.games.pencil;

import igroteka.engine.geometry.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A position of sprouts on a fine lattice, whose points are numbered by rows. A curve steps from point to point across,
 * down or aslant, and its new spot is its middle point.
 */
record Garden(List<Integer> seeds, List<List<Integer>> curves) {
    static final int SIDE = 25;
    static final int LIVES = 3;
    private static final List<List<Integer>> AROUND =
            IntStream.range(0, SIDE * SIDE).mapToObj(Garden::neighbours).toList();

    static Cell cell(int point) {
        return new Cell(point % SIDE, point / SIDE);
    }

    static List<Integer> around(int point) {
        return AROUND.get(point);
    }

    private static List<Integer> neighbours(int point) {
        List<Integer> near = new ArrayList<>();
        for (int row = Math.max(0, point / SIDE - 1); row <= Math.min(SIDE - 1, point / SIDE + 1); row++) {
            for (int column = Math.max(0, point % SIDE - 1); column <= Math.min(SIDE - 1, point % SIDE + 1); column++) {
                if (row * SIDE + column != point) {
                    near.add(row * SIDE + column);
                }
            }
        }
        return List.copyOf(near);
    }

    static int middle(List<Integer> curve) {
        return curve.get(curve.size() / 2);
    }

    static int end(List<Integer> curve) {
        return curve.get(curve.size() - 1);
    }

    List<Integer> spots() {
        return Stream.concat(seeds.stream(), curves.stream().map(Garden::middle))
                .toList();
    }

    /** How many more line ends a point can take; none unless it is a spot. */
    int lives(int point) {
        int lives = seeds.contains(point) ? LIVES : 0;
        for (List<Integer> curve : curves) {
            lives += (middle(curve) == point ? 1 : 0) - (curve.get(0) == point ? 1 : 0) - (end(curve) == point ? 1 : 0);
        }
        return lives;
    }

    List<Integer> living() {
        return spots().stream().filter(spot -> lives(spot) > 0).toList();
    }

    boolean joinable(int from, int to) {
        return from == to ? lives(from) > 1 : lives(from) > 0 && lives(to) > 0;
    }

    Garden with(List<Integer> curve) {
        return new Garden(
                seeds, Stream.concat(curves.stream(), Stream.of(curve)).toList());
    }
}
