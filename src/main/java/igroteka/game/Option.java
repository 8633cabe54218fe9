package igroteka.game;

import igroteka.text.Message;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A rule that an author can set.
 *
 * @param choices values to offer a reader, where a diagram lets them change it
 */
public record Option(String name, String standard, Message label, List<String> choices) {
    /** The size of the board, which most games have. */
    public static Option size(String standard, List<String> choices) {
        return new Option("size", standard, Message.of("game.size"), choices);
    }

    /** A switch that is {@code true} or {@code false}. */
    public static Option flag(String name, boolean standard, Message label) {
        return new Option(name, String.valueOf(standard), label, List.of("false", "true"));
    }

    /** A value as a reader sees it. */
    public Message wording(String value) {
        return value.equals("true") || value.equals("false")
                ? Message.of("game." + value)
                : Message.literal(value.replaceAll("(?<=\\d)x(?=\\d)", "×"));
    }

    /** The whole numbers of a range, as choices. */
    public static List<String> range(int least, int most) {
        return IntStream.rangeClosed(least, most).mapToObj(String::valueOf).toList();
    }
}
