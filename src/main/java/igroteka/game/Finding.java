package igroteka.game;

import igroteka.text.Message;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The value of a fact, with what a reader is shown to believe it.
 *
 * @param value a number of any size, a word, or several of these joined by spaces
 * @param evidence is worked out only when someone asks to see it
 */
public record Finding(String value, Supplier<Evidence> evidence) {
    public static Finding of(Object value, Supplier<Evidence> evidence) {
        return new Finding(
                value instanceof Collection<?> items
                        ? items.stream().map(Object::toString).collect(Collectors.joining(" "))
                        : value.toString(),
                evidence);
    }

    /** A finding whose only evidence is an account of how it was found. */
    public static Finding of(Object value, Message method) {
        return of(value, () -> new Evidence(method, List.of()));
    }
}
