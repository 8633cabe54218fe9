package igroteka.text;

import java.util.List;

/**
 * Something to say. The key's first segment names its bundle: {@code slither.closed} is the entry {@code closed} of
 * {@code igroteka/messages/slither_ru.properties}. An argument is a number, a string, a message or a list of these.
 */
public record Message(String key, List<Object> arguments) {
    private static final String LITERAL = "text.literal";

    public Message {
        arguments = List.copyOf(arguments);
    }

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Text that is the same in every language: a square's name, a number, an author's own words. */
    public static Message literal(Object text) {
        return of(LITERAL, text.toString());
    }
}
