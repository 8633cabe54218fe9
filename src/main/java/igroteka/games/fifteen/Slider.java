package igroteka.games.fifteen;

import igroteka.engine.solve.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the way to order a solvable box: the shortest where that is near, and otherwise row by row. */
final class Slider {
    private final Tiles tiles;
    private final int side;
    private final int[] box;
    private final int[][] beside;
    private final Budget budget;
    private final List<Integer> way = new ArrayList<>();

    Slider(Tiles tiles, Budget budget) {
        this.tiles = tiles;
        this.side = tiles.side();
        this.box = tiles.numbers().stream().mapToInt(Integer::intValue).toArray();
        this.beside = IntStream.range(0, box.length)
                .mapToObj(place -> IntStream.range(0, box.length)
                        .filter(other -> tiles.distance(place, other) == 1)
                        .toArray())
                .toArray(int[][]::new);
        this.budget = budget;
    }

    /** A shortest way of at most so many moves, by iterative deepening: no tile gets home faster than it could alone. */
    Optional<List<Integer>> shortest(int limit) {
        int least = IntStream.range(0, box.length)
                .filter(place -> box[place] != Tiles.GAP)
                .map(place -> tiles.distance(place, box[place] - 1))
                .sum();
        for (int moves = least; moves <= limit; moves += 2) {
            if (descend(tiles.place(Tiles.GAP), -1, least, moves)) {
                return Optional.of(way);
            }
        }
        return Optional.empty();
    }

    private boolean descend(int gap, int previous, int least, int moves) {
        if (least == 0) {
            return true;
        }
        budget.spend();
        for (int place : beside[gap]) {
            int tile = box[place];
            int then = least + tiles.distance(gap, tile - 1) - tiles.distance(place, tile - 1);
            if (place != previous && then < moves) {
                box[gap] = tile;
                box[place] = Tiles.GAP;
                boolean found = descend(place, gap, then, moves - 1);
                box[place] = tile;
                box[gap] = Tiles.GAP;
                if (found) {
                    way.add(0, tile);
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * The first move of the quickest way to place the next tiles without disturbing earlier ones. A row's last two
     * tiles go in together, and so do the last two rows.
     */
    int nextByRows() {
        int first = IntStream.range(0, box.length)
                .filter(place -> box[place] != place + 1)
                .findFirst()
                .orElseThrow();
        int lastRows = box.length - 2 * side;
        if (first >= lastRows) {
            return place(lastRows, box.length - 1);
        }
        int rowEnd = first - first % side + side;
        return first >= rowEnd - 2 ? place(rowEnd - 2, rowEnd) : place(first, first + 1);
    }

    /** Breadth-first search over where the gap and the tiles for these places are; other tiles count as alike. */
    private int place(int from, int to) {
        List<Integer> goal = IntStream.range(from, to).boxed().toList();
        List<Integer> start = IntStream.concat(IntStream.of(Tiles.GAP), IntStream.rangeClosed(from + 1, to))
                .mapToObj(tiles::place)
                .toList();
        Set<List<Integer>> seen = new HashSet<>(List.of(start));
        Queue<Trial> trials = new ArrayDeque<>(List.of(new Trial(start, Tiles.GAP)));
        while (true) {
            Trial trial = trials.remove();
            if (trial.places().subList(1, start.size()).equals(goal)) {
                return trial.firstMove();
            }
            budget.spend(2);
            int gap = trial.places().get(0);
            for (int place : beside[gap]) {
                List<Integer> next = trial.places().stream()
                        .map(at -> at == gap ? place : at == place ? gap : at)
                        .toList();
                if (place >= from && seen.add(next)) {
                    trials.add(new Trial(next, trial.firstMove() == Tiles.GAP ? box[place] : trial.firstMove()));
                }
            }
        }
    }

    private record Trial(List<Integer> places, int firstMove) {}
}
