package igroteka.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game so far: an immutable chain of positions and the moves between them. */
public final class History<P, M> {
    private final P position;
    private final @Nullable History<P, M> previous;
    private final @Nullable M move;
    private final int plies;

    private History(P position, @Nullable History<P, M> previous, @Nullable M move) {
        this.position = position;
        this.previous = previous;
        this.move = move;
        this.plies = previous == null ? 0 : previous.plies + 1;
    }

    public static <P, M> History<P, M> from(P start) {
        return new History<>(start, null, null);
    }

    public History<P, M> then(Rules<P, M> rules, M next) {
        return new History<>(rules.play(position, next), this, next);
    }

    public P position() {
        return position;
    }

    public int plies() {
        return plies;
    }

    public Optional<M> lastMove() {
        return Optional.ofNullable(move);
    }

    /** The game one move earlier; the start is its own predecessor. */
    public History<P, M> previous() {
        return previous == null ? this : previous;
    }

    /** The game as it was after the given number of plies. */
    public History<P, M> upTo(int ply) {
        History<P, M> earlier = this;
        while (earlier.plies > Math.max(0, ply)) {
            earlier = earlier.previous();
        }
        return earlier;
    }

    /** The game after each of its moves, in order. */
    public List<History<P, M>> steps() {
        Deque<History<P, M>> steps = new ArrayDeque<>();
        for (History<P, M> step = this; step.plies > 0; step = step.previous()) {
            steps.addFirst(step);
        }
        return List.copyOf(steps);
    }

    public List<M> moves() {
        return steps().stream().map(step -> step.lastMove().orElseThrow()).toList();
    }

    /** How many times the present position has stood on the board. */
    public int occurrences() {
        int count = 0;
        for (History<P, M> step = this; step != null; step = step.previous) {
            count += step.position.equals(position) ? 1 : 0;
        }
        return count;
    }
}
