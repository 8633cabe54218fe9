package igroteka.games.queens;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.Demonstration;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;

/** Backtracking slowed down to be watched: every queen put on and taken off, up to the first full board. */
final class WatchedSearch {
    private final Grid grid;
    private final QueensRules rules;
    private final List<Demonstration.Step<Placing>> steps = new ArrayList<>();
    private int placed;

    private WatchedSearch(Grid grid, QueensRules rules) {
        this.grid = grid;
        this.rules = rules;
    }

    static List<Demonstration.Step<Placing>> from(Grid grid, QueensRules rules, Bits queens) {
        WatchedSearch search = new WatchedSearch(grid, rules);
        search.fill(queens, 0);
        return search.steps;
    }

    private boolean fill(Bits queens, int file) {
        if (file == grid.columns()) {
            return true;
        }
        if (grid.cells(queens).stream().anyMatch(queen -> queen.column() == file)) {
            return fill(queens, file + 1);
        }
        for (Cell cell : grid.cells(rules.safe(queens))) {
            if (cell.column() == file) {
                steps.add(new Demonstration.Step<>(
                        Placing.put(cell),
                        Message.of("queens.search-put", ++placed, grid.name(cell), grid.letter(file))));
                if (fill(queens.with(grid.index(cell)), file + 1)) {
                    return true;
                }
                steps.add(new Demonstration.Step<>(
                        Placing.lift(cell), Message.of("queens.search-back", grid.name(cell))));
            }
        }
        return false;
    }
}
