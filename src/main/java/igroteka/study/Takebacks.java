package igroteka.study;

import igroteka.engine.History;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Undo and redo, by the reader's own moves: undoing one also undoes whatever was played in answer to it. */
final class Takebacks<P, M> {
    /** A move of the reader's, with the board before it and, if the answer to it was complete, after it. */
    record Turn<P, M>(History<P, M> before, M move, Optional<Desk.Moment<P, M>> after) {}

    private final Deque<Turn<P, M>> made = new ArrayDeque<>();
    private final Deque<Turn<P, M>> undone = new ArrayDeque<>();

    void record(History<P, M> before, M move) {
        made.push(new Turn<>(before, move, Optional.empty()));
        undone.clear();
    }

    void clear() {
        made.clear();
        undone.clear();
    }

    /** The length of the game before each move that can be undone, earliest first. */
    List<Integer> plies() {
        return made.stream().map(turn -> turn.before().plies()).sorted().toList();
    }

    boolean canUndo() {
        return !made.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    /** Returns the board to go back to. */
    History<P, M> undo(Optional<Desk.Moment<P, M>> settled) {
        Turn<P, M> turn = made.pop();
        undone.push(new Turn<>(turn.before(), turn.move(), settled));
        return turn.before();
    }

    Turn<P, M> redo() {
        made.push(undone.element());
        return undone.pop();
    }
}
