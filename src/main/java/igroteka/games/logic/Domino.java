package igroteka.games.logic;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Symmetry;
import igroteka.game.GridLayout;
import igroteka.picture.Contour;
import igroteka.text.BadInput;
import java.util.List;

/** The two squares under a domino, the lower or left one first. It is written {@code b2-c2}. */
record Domino(Cell one, Cell other) {
    static Domino on(Cell first, Cell second) {
        boolean ordered = first.column() + first.row() <= second.column() + second.row();
        return ordered ? new Domino(first, second) : new Domino(second, first);
    }

    static Domino read(Grid grid, String text) {
        Shift squares = Shift.read(grid, text);
        if (!grid.neighbours(squares.from()).contains(squares.to())) {
            throw new BadInput("logic.domino.apart");
        }
        return on(squares.from(), squares.to());
    }

    /** Every place where a domino can lie on an empty board. */
    static List<Domino> places(Grid grid) {
        return grid.cells().stream()
                .flatMap(cell -> grid.neighbours(cell).stream().map(next -> on(cell, next)))
                .distinct()
                .toList();
    }

    List<Cell> cells() {
        return List.of(one, other);
    }

    boolean meets(Grid grid, Bits covered) {
        return covered.has(grid.index(one)) || covered.has(grid.index(other));
    }

    Domino halfTurned(Grid grid) {
        return on(Symmetry.HALF_TURN.image(grid, one), Symmetry.HALF_TURN.image(grid, other));
    }

    String write(Grid grid) {
        return String.join("-", grid.names(cells()));
    }

    List<List<String>> picks(Grid grid) {
        return List.of(grid.names(cells()), grid.names(List.of(other, one)));
    }

    Contour outline(GridLayout layout) {
        return Contour.rounded(layout.box(one).union(layout.box(other)).grown(-0.07), 0.14);
    }
}
