package igroteka.games.rows;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Splits a player's marks into rows across and down so that the sum of the squares of their lengths is greatest.
 *
 * <p>Give a stretch of two marks 4 points, of three 1 and of more 2: the stretches inside a row of n then add up to
 * n². So the task is to choose the heaviest set of stretches in which none across meets one down. That is a minimum
 * cut in the graph of their meetings, found here by augmenting paths.
 */
final class BestSplit {
    private final Grid grid;
    private final Bits own;
    private final List<Bits> across;
    private final List<Bits> down;
    private final int[] spareAcross;
    private final int[] spareDown;
    private final int[][] flow;
    private final boolean[] reachedAcross;
    private final boolean[] reachedDown;

    BestSplit(Grid grid, Bits own) {
        this.grid = grid;
        this.own = own;
        across = stretches(new Offset(1, 0));
        down = stretches(new Offset(0, 1));
        spareAcross = across.stream().mapToInt(BestSplit::weight).toArray();
        spareDown = down.stream().mapToInt(BestSplit::weight).toArray();
        flow = new int[across.size()][down.size()];
        reachedAcross = new boolean[across.size()];
        reachedDown = new boolean[down.size()];
    }

    private static int weight(Bits stretch) {
        return switch (stretch.size()) {
            case 2 -> 4;
            case 3 -> 1;
            default -> 2;
        };
    }

    private List<Bits> stretches(Offset step) {
        List<Bits> stretches = new ArrayList<>();
        for (Cell first : grid.cells(own)) {
            Bits stretch = Bits.EMPTY.with(grid.index(first));
            for (Cell next = first.plus(step);
                    grid.contains(next) && own.has(grid.index(next));
                    next = next.plus(step)) {
                stretch = stretch.with(grid.index(next));
                stretches.add(stretch);
            }
        }
        return stretches;
    }

    /** The rows of the best split, each from end to end. */
    List<int[]> rows() {
        boolean augmented = true;
        while (augmented) {
            Arrays.fill(reachedAcross, false);
            Arrays.fill(reachedDown, false);
            augmented = false;
            for (int one = 0; one < across.size(); one++) {
                if (spareAcross[one] > 0 && push(one)) {
                    spareAcross[one]--;
                    augmented = true;
                }
            }
        }
        return Stream.concat(longest(across, one -> reachedAcross[one]), longest(down, other -> !reachedDown[other]))
                .map(row -> row.stream().toArray())
                .toList();
    }

    /** Sends one unit from a stretch across to some stretch down that has room, rerouting others if need be. */
    private boolean push(int one) {
        if (reachedAcross[one]) {
            return false;
        }
        reachedAcross[one] = true;
        for (int other = 0; other < down.size(); other++) {
            if (!reachedDown[other] && across.get(one).meets(down.get(other)) && makeRoom(other)) {
                flow[one][other]++;
                return true;
            }
        }
        return false;
    }

    private boolean makeRoom(int other) {
        if (spareDown[other] > 0) {
            spareDown[other]--;
            return true;
        }
        reachedDown[other] = true;
        for (int one = 0; one < across.size(); one++) {
            if (flow[one][other] > 0 && push(one)) {
                flow[one][other]--;
                return true;
            }
        }
        return false;
    }

    private static Stream<Bits> longest(List<Bits> stretches, IntPredicate chosen) {
        List<Bits> kept = IntStream.range(0, stretches.size())
                .filter(chosen)
                .mapToObj(stretches::get)
                .toList();
        return kept.stream()
                .filter(row -> kept.stream().filter(other -> other.hasAll(row)).count() == 1);
    }
}
