package igroteka.game;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Geometry;
import igroteka.engine.geometry.Size;
import igroteka.text.BadInput;
import igroteka.text.Names;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Named values, as in {@code size=8} or {@code mouse=d4 cats=a1,h8}: a game's options, or a position. */
public final class Fields {
    public static final Fields NONE = new Fields(Map.of());

    private final Map<String, String> values;

    public Fields(Map<String, String> values) {
        this.values = Map.copyOf(values);
    }

    /** Reads {@code name=value} words, and refuses any name but the given ones. */
    public static Fields parse(String text, String... names) {
        Map<String, String> values = split(text);
        for (String name : values.keySet()) {
            if (!List.of(names).contains(name)) {
                throw BadInput.unknown("game.no-field", name, List.of(names));
            }
        }
        return new Fields(values);
    }

    /** The {@code name=value} words of a text, in order. */
    public static Map<String, String> split(String text) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String word : text.strip().replaceAll(",\\s+", ",").split("\\s+")) {
            String[] parts = word.split("=", 2);
            if (!word.isEmpty() && parts.length < 2) {
                throw new BadInput("game.not-a-field", word);
            }
            if (!word.isEmpty() && values.put(Names.fold(parts[0]), parts[1]) != null) {
                throw new BadInput("game.field-twice", parts[0]);
            }
        }
        return values;
    }

    /** One field with a list for its value. */
    public static String write(String name, Collection<?> items) {
        return name + "=" + items.stream().map(Object::toString).collect(Collectors.joining(","));
    }

    /** Whether the field is there and not empty. */
    public boolean has(String name) {
        return !values.getOrDefault(name, "").isEmpty();
    }

    public String text(String name) {
        String value = values.get(name);
        if (value == null) {
            throw new BadInput("game.field-missing", name);
        }
        return value;
    }

    /** The items between the commas; none if the field is absent. */
    public List<String> list(String name) {
        return has(name) ? List.of(text(name).split(",")) : List.of();
    }

    public int number(String name, int least, int most) {
        return Names.number(name, text(name), least, most);
    }

    public Size size(String name, int least, int most) {
        return Size.parse(name, text(name), least, most);
    }

    /** The side of a square board, written as {@code 8} or {@code 8x8}. */
    public int side(String name, int least, int most) {
        Size size = size(name, least, most);
        return size.columns() == size.rows() ? size.rows() : number(name, least, most);
    }

    /** One of the given words, as its place among them. */
    public int oneOf(String name, List<String> words) {
        int index = words.indexOf(Names.fold(text(name)));
        if (index < 0) {
            throw BadInput.unknown(
                    "game.no-value",
                    name + "=" + text(name),
                    words.stream().map(word -> name + "=" + word).toList());
        }
        return index;
    }

    public boolean flag(String name) {
        return oneOf(name, List.of("false", "true")) == 1;
    }

    public List<Cell> cells(String name, Geometry board) {
        return list(name).stream().map(board::cell).toList();
    }
}
