package igroteka.book;

import igroteka.text.Message;
import igroteka.text.Names;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Takes a {@code board} block apart into a diagram and its twins. */
final class DiagramReader {
    private static final Set<Key> MAPPINGS = Set.of(Key.RULES, Key.EXPECT, Key.TWINS);

    /** These belong to one position, so a twin does not inherit them. */
    private static final Set<Key> OWN =
            Set.of(Key.TWINS, Key.EXPECT, Key.LINE, Key.FROM, Key.SOLUTION, Key.ANSWER, Key.REPLIES);

    private DiagramReader() {}

    static List<Diagram> read(String source, Place fence, String chapter) {
        Map<Key, Yaml> keys = keys(Yaml.parse(source, fence));
        Yaml game = keys.get(Key.GAME);
        if (game == null || game.texts().isEmpty()) {
            throw fence.fault(Message.of("book.no-game"));
        }
        String id = id(keys, game.joined(" "), source);
        List<Diagram> diagrams = new ArrayList<>(List.of(new Diagram(id, chapter, fence, keys)));
        Yaml twins = keys.get(Key.TWINS);
        for (Yaml twin :
                twins == null ? List.<Yaml>of() : twins.kind() == Yaml.Kind.SEQUENCE ? twins.items() : List.of(twins)) {
            Map<Key, Yaml> merged = new EnumMap<>(keys);
            merged.keySet().removeAll(OWN);
            merged.putAll(keys(twin));
            diagrams.add(new Diagram(id + "/" + (diagrams.size() + 1), chapter, twin.place(), merged));
        }
        return diagrams;
    }

    private static Map<Key, Yaml> keys(Yaml block) {
        Map<Key, Yaml> keys = new EnumMap<>(Key.class);
        List<Problem> problems = new ArrayList<>();
        block.mapping().forEach((name, value) -> {
            try {
                Key key = value.place().blame(() -> Names.constant(Key.class, name, "book.no-key"));
                if (!MAPPINGS.contains(key)) {
                    value.texts();
                }
                keys.put(key, value);
            } catch (Fault fault) {
                problems.addAll(fault.problems());
            }
        });
        if (!problems.isEmpty()) {
            throw new Fault(problems);
        }
        return keys;
    }

    /** The author's id or, failing that, one that lasts as long as the block's words do. */
    private static String id(Map<Key, Yaml> keys, String game, String source) {
        Yaml given = keys.get(Key.ID);
        if (given == null || given.texts().isEmpty()) {
            return Names.fold(game) + "-"
                    + HexFormat.of()
                            .toHexDigits(
                                    Names.fold(source).replaceAll("\\s+", "").hashCode());
        }
        String id = given.joined(" ");
        if (!id.matches("[\\p{L}\\p{N}_.-]+")) {
            throw given.place().fault(Message.of("book.bad-id", id));
        }
        return id.toLowerCase(Locale.ROOT);
    }
}
