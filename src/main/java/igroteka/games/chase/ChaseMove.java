package igroteka.games.chase;

import igroteka.engine.geometry.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Where the mover's animals end up: one square for the mouse, one for each cat, and none for the jump off the board. */
record ChaseMove(List<Cell> squares) {
    private static final Comparator<Cell> BY_NAME =
            Comparator.comparingInt(Cell::column).thenComparingInt(Cell::row);

    static final ChaseMove OFF = new ChaseMove(List.of());

    ChaseMove {
        squares = inOrder(squares);
    }

    static List<Cell> inOrder(List<Cell> squares) {
        Cell[] sorted = squares.toArray(Cell[]::new);
        Arrays.sort(sorted, BY_NAME);
        return List.of(sorted);
    }

    /** Every way to choose so many of the squares, with or without taking one more than once. */
    static List<ChaseMove> choices(List<Cell> squares, int count, boolean sharing) {
        List<ChaseMove> choices = new ArrayList<>();
        choose(OFF, squares, count, sharing, choices);
        return choices;
    }

    private static void choose(ChaseMove chosen, List<Cell> rest, int count, boolean sharing, List<ChaseMove> choices) {
        if (chosen.squares.size() == count) {
            choices.add(chosen);
            return;
        }
        for (int i = 0; i < rest.size(); i++) {
            choose(chosen.with(rest.get(i)), rest.subList(sharing ? i : i + 1, rest.size()), count, sharing, choices);
        }
    }

    ChaseMove with(Cell square) {
        List<Cell> more = new ArrayList<>(squares);
        more.add(square);
        return new ChaseMove(more);
    }
}
