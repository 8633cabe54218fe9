package igroteka.game;

import igroteka.text.Message;
import java.util.List;
import java.util.function.Function;

/**
 * A method that the reader can watch at work, one legal move after another.
 *
 * @param steps the moves from a given position, each with a word on why it is made
 */
public record Demonstration<P, M>(Message label, Function<P, List<Step<M>>> steps) {
    public record Step<M>(M move, Message comment) {}
}
