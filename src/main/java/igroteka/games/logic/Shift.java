package igroteka.games.logic;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.text.BadInput;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A man goes from one square to another: {@code a1a3}, or {@code a1-a3} as people type it. */
record Shift(Cell from, Cell to) {
    private static final Pattern WRITTEN = Pattern.compile("(\\p{L}\\d+)[-:]?(\\p{L}\\d+)");

    static Shift read(Grid grid, String text) {
        Matcher squares = WRITTEN.matcher(text);
        if (!squares.matches()) {
            throw new BadInput("logic.two-squares", text);
        }
        return new Shift(grid.cell(squares.group(1)), grid.cell(squares.group(2)));
    }

    List<String> squares(Grid grid) {
        return grid.names(List.of(from, to));
    }
}
