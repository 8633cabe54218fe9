package igroteka.progress;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import igroteka.book.Mode;
import igroteka.study.Attempt;
import igroteka.study.SavedBoard;
import igroteka.study.Seating;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads events token by token, and keeps one copy of the words that repeat. The window waits for this, and data binding
 * takes several times as long over a journal of years.
 */
final class EventReader {
    private static final JsonFactory JSON = new JsonFactory();

    private static final int MOST_MEMBERS = 10;

    private final Map<String, String> words = new HashMap<>();

    /** A JSON object. A member that is missing or of another kind is an {@link IllegalArgumentException}. */
    private record Members(List<Object> keysAndValues) {
        /** An object has a handful of members, which are sooner walked than hashed. */
        <T> T get(String key, Class<T> kind) {
            for (int index = keysAndValues.size() - 2; index >= 0; index -= 2) {
                if (key.equals(keysAndValues.get(index))) {
                    return as(keysAndValues.get(index + 1), kind);
                }
            }
            throw new IllegalArgumentException(key);
        }

        String text(String key) {
            return get(key, String.class);
        }

        int number(String key) {
            return get(key, Integer.class);
        }

        boolean flag(String key) {
            return get(key, Boolean.class);
        }

        Members part(String key) {
            return get(key, Members.class);
        }

        <T> List<T> list(String key, Class<T> kind) {
            List<T> items = new ArrayList<>();
            for (Object item : get(key, List.class)) {
                items.add(as(item, kind));
            }
            return List.copyOf(items);
        }

        Map<String, String> texts() {
            Map<String, String> texts = new HashMap<>();
            for (int index = 0; index < keysAndValues.size(); index += 2) {
                texts.put((String) keysAndValues.get(index), as(keysAndValues.get(index + 1), String.class));
            }
            return Map.copyOf(texts);
        }

        private static <T> T as(@Nullable Object value, Class<T> kind) {
            if (value == null || !kind.isInstance(value)) {
                throw new IllegalArgumentException(kind.getName());
            }
            return kind.cast(value);
        }
    }

    /** The events of the lines that are whole and that this release knows the meaning of. */
    List<Event> read(byte[] text) {
        List<Event> events = new ArrayList<>();
        int from = 0;
        while (from < text.length) {
            from = readUntilDamage(text, from, events);
        }
        return events;
    }

    /** One parser serves all the lines up to a damaged one, since making one costs more than reading a line. */
    private int readUntilDamage(byte[] text, int start, List<Event> events) {
        int from = start;
        try (JsonParser parser = JSON.createParser(text, start, text.length - start)) {
            while (parser.nextToken() == JsonToken.START_OBJECT) {
                Members event = members(parser);
                int end = start + (int) parser.currentLocation().getByteOffset();
                int endOfLine = endOfLine(text, from);
                if (end <= from
                        || end > endOfLine
                        || !new String(text, end, endOfLine - end, StandardCharsets.UTF_8).isBlank()) {
                    break;
                }
                event(event).ifPresent(events::add);
                from = endOfLine + 1;
            }
        } catch (IOException torn) {
            // The line is passed over, and the next call starts after it.
        }
        return endOfLine(text, from) + 1;
    }

    private static int endOfLine(byte[] text, int from) {
        int end = from;
        while (end < text.length && text[end] != '\n') {
            end++;
        }
        return end;
    }

    private static Optional<Event> event(Members event) {
        try {
            return event.number("format") != Event.FORMAT
                    ? Optional.empty()
                    : Optional.of(new Event(
                            Event.FORMAT,
                            event.text("id"),
                            event.text("time"),
                            event.get("order", Number.class).longValue(),
                            event.text("book"),
                            entry(event.part("entry"))));
        } catch (IllegalArgumentException later) {
            return Optional.empty();
        }
    }

    private static Entry entry(Members entry) {
        return switch (entry.text("type")) {
            case "name" -> new Entry.Named(entry.text("name"));
            case "attempt" -> new Entry.Tried(attempt(entry.part("attempt")));
            case "board" -> new Entry.Left(board(entry.part("board")));
            case "cleared" -> new Entry.Cleared(entry.text("diagram"));
            case "bookmark" -> new Entry.Marked(bookmark(entry.part("bookmark")), entry.flag("kept"));
            default -> throw new IllegalArgumentException(entry.text("type"));
        };
    }

    private static Attempt attempt(Members attempt) {
        return new Attempt(
                attempt.text("diagram"),
                attempt.text("game"),
                attempt.part("rules").texts(),
                attempt.text("start"),
                attempt.text("goal"),
                attempt.number("side"),
                attempt.list("moves", String.class),
                attempt.flag("solved"),
                attempt.flag("helped"),
                attempt.text("solution"));
    }

    private static SavedBoard board(Members board) {
        Members seating = board.part("seating");
        return new SavedBoard(
                board.text("diagram"),
                board.text("setting"),
                board.part("rules").texts(),
                Mode.valueOf(board.text("mode")),
                new Seating(seating.number("side"), Seating.Rival.valueOf(seating.text("rival"))),
                board.text("start"),
                board.list("moves", String.class),
                board.list("turns", Integer.class),
                board.list("found", String.class),
                board.flag("helped"));
    }

    private static Bookmark bookmark(Members bookmark) {
        return new Bookmark(bookmark.text("chapter"), bookmark.text("anchor"), bookmark.number("below"));
    }

    private Members members(JsonParser parser) throws IOException {
        List<Object> values = new ArrayList<>(2 * MOST_MEMBERS);
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            boolean unique = token == JsonToken.VALUE_STRING && (key.equals("id") || key.equals("time"));
            values.add(key);
            values.add(unique ? parser.getText() : value(parser, token));
        }
        return new Members(values);
    }

    private Object value(JsonParser parser, @Nullable JsonToken token) throws IOException {
        if (token == null) {
            throw new JsonParseException(parser, "torn line");
        }
        return switch (token) {
            case START_OBJECT -> members(parser);
            case START_ARRAY -> items(parser);
            case VALUE_STRING -> words.computeIfAbsent(parser.getText(), word -> word);
            case VALUE_NUMBER_INT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> token == JsonToken.VALUE_TRUE;
            default -> token;
        };
    }

    private List<Object> items(JsonParser parser) throws IOException {
        List<Object> items = new ArrayList<>();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            items.add(value(parser, token));
        }
        return items;
    }
}
