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

    private final Map<String, String> words = new HashMap<>();

    /** A JSON object. A member that is missing or of another kind is an {@link IllegalArgumentException}. */
    private record Members(Map<String, Object> values) {
        <T> T get(String key, Class<T> kind) {
            return as(values.get(key), kind);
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
            values.forEach((key, value) -> texts.put(key, as(value, String.class)));
            return Map.copyOf(texts);
        }

        private static <T> T as(@Nullable Object value, Class<T> kind) {
            if (value == null || !kind.isInstance(value)) {
                throw new IllegalArgumentException(kind.getName());
            }
            return kind.cast(value);
        }
    }

    /** The event in one line of the text, if the line is whole and this release knows what it means. */
    Optional<Event> read(byte[] text, int from, int to) {
        try (JsonParser parser = JSON.createParser(text, from, to - from)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return Optional.empty();
            }
            Members event = members(parser);
            return event.number("format") != Event.FORMAT || parser.nextToken() != null
                    ? Optional.empty()
                    : Optional.of(new Event(
                            Event.FORMAT,
                            event.text("id"),
                            event.text("time"),
                            event.get("order", Number.class).longValue(),
                            event.text("book"),
                            entry(event.part("entry"))));
        } catch (IOException | IllegalArgumentException tornOrLater) {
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
        Map<String, Object> values = new HashMap<>();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            boolean unique = token == JsonToken.VALUE_STRING && (key.equals("id") || key.equals("time"));
            values.put(key, unique ? parser.getText() : value(parser, token));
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
