package igroteka.games.slither;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The path drawn so far. Play depends only on which dots are taken and where the ends are, so trails that agree in
 * these are equal; the order of the dots is kept for drawing and writing.
 */
final class Trail {
    static final Trail EMPTY = new Trail(List.of(), Bits.EMPTY);

    private final List<Cell> dots;
    private final Bits taken;

    private Trail(List<Cell> dots, Bits taken) {
        this.dots = List.copyOf(dots);
        this.taken = taken;
    }

    /** The trail through the given dots; refuses a jump and a dot met twice. */
    static Trail through(Grid grid, List<Cell> dots) {
        Trail trail = EMPTY;
        for (Cell dot : dots) {
            trail.refusal(grid, dot).ifPresent(BadInput::refuse);
            trail = trail.append(grid, dot);
        }
        return trail;
    }

    static Trail read(Grid grid, String text) {
        return through(grid, Fields.parse(text, "path").cells("path", grid));
    }

    String write(Grid grid) {
        return Fields.write("path", grid.names(dots));
    }

    /** Why the dot cannot come after the last one. */
    Optional<Message> refusal(Grid grid, Cell dot) {
        if (has(grid, dot)) {
            return Optional.of(Message.of("slither.twice", grid.name(dot)));
        }
        return isEmpty() || grid.neighbours(last()).contains(dot)
                ? Optional.empty()
                : Optional.of(Message.of("slither.not-neighbours", grid.name(last()), grid.name(dot)));
    }

    Trail append(Grid grid, Cell dot) {
        return inserted(grid, dots.size(), dot);
    }

    Trail prepend(Grid grid, Cell dot) {
        return inserted(grid, 0, dot);
    }

    private Trail inserted(Grid grid, int place, Cell dot) {
        List<Cell> longer = new ArrayList<>(dots);
        longer.add(place, dot);
        return new Trail(longer, taken.with(grid.index(dot)));
    }

    List<Cell> dots() {
        return dots;
    }

    Bits taken() {
        return taken;
    }

    boolean isEmpty() {
        return dots.isEmpty();
    }

    boolean has(Grid grid, Cell dot) {
        return taken.has(grid.index(dot));
    }

    Cell last() {
        return dots.get(dots.size() - 1);
    }

    List<Cell> ends() {
        return dots.size() < 2 ? dots : List.of(dots.get(0), last());
    }

    List<Cell> free(Grid grid) {
        return grid.cells().stream().filter(dot -> !has(grid, dot)).toList();
    }

    List<Cell> freeNeighbours(Grid grid, Cell dot) {
        return grid.neighbours(dot).stream().filter(next -> !has(grid, next)).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trail trail && taken.equals(trail.taken) && ends().containsAll(trail.ends());
    }

    @Override
    public int hashCode() {
        return isEmpty() ? 0 : taken.hashCode() + dots.get(0).hashCode() + last().hashCode();
    }
}
