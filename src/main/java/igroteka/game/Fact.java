package igroteka.game;

import igroteka.engine.solve.Budget;
import igroteka.text.Message;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Something about a position that the engine can work out and a chapter can state.
 *
 * @param gallery if present, the label of a button that shows this fact's evidence for the diagram's start
 */
public record Fact<P>(String name, BiFunction<P, Budget, Finding> finder, Optional<Message> gallery) {
    public Fact(String name, BiFunction<P, Budget, Finding> finder) {
        this(name, finder, Optional.empty());
    }

    public Fact<P> withGallery(Message label) {
        return new Fact<>(name, finder, Optional.of(label));
    }
}
