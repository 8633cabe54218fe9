package igroteka.export;

import igroteka.catalogue.Catalogue;
import igroteka.engine.Conditioned;
import igroteka.game.Fact;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.game.Overlay;
import igroteka.game.Side;
import igroteka.game.Strategy;
import igroteka.text.Language;
import igroteka.text.Translator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The author's reference of games, as the catalogue has them now. */
public final class Reference {
    /** What writes the page. */
    public static final String COMMAND = "java -jar target/igroteka.jar games --reference > docs/games.md";

    /** The cell or the number in which the names of one series differ. */
    private static final Pattern PLACE = Pattern.compile("\\p{L}?\\d+$");

    private static final int LONGEST_SERIES = 8;
    private static final Translator ENGLISH = new Translator(Language.EN);
    private static final Translator RUSSIAN = new Translator(Language.RU);

    private Reference() {}

    /** The page in Markdown. */
    public static List<String> lines() {
        List<GameType> games = Catalogue.games().stream()
                .sorted(Comparator.comparing(GameType::name))
                .toList();
        List<String> lines = new ArrayList<>(List.of(
                "# Games",
                "",
                "Every game that a [`board` block](chapters.md#diagrams) can name. Options go under `rules`; the offered values are",
                "those that `adjust` shows a reader, and an option may take others. The start, under the standard options, is an",
                "example of what `position` takes. The facts are those beyond the [common ones](chapters.md#facts).",
                "Where there is a name for each cell or number, the first and the last stand for them all.",
                "",
                "This page is written by a command, and a test compares it with the code:",
                "",
                "    " + COMMAND));
        games.forEach(type -> lines.addAll(entry(type, type.create(Map.of()))));
        return lines;
    }

    private static <P, M> List<String> entry(GameType type, Game<P, M> game) {
        List<String> lines = new ArrayList<>(List.of(
                "", "## " + type.name(), "", ENGLISH.say(type.title()) + " («" + RUSSIAN.say(type.title()) + "»)", ""));
        if (!type.options().isEmpty()) {
            lines.addAll(List.of("| Option | Meaning | Standard | Offered |", "| --- | --- | --- | --- |"));
            type.options().forEach(option -> lines.add(row(option)));
            lines.add("");
        }
        String start = game.writePosition(game.rules().start());
        lines.add("- Start: " + (start.isBlank() ? "empty" : code(start)));
        names(
                lines,
                "Sides",
                game.rules().players() == 1
                        ? Stream.empty()
                        : game.sides().stream().map(Side::name));
        if (game.rules() instanceof Conditioned<P, M> rules) {
            names(lines, "Conditions", rules.conditions().stream());
        }
        names(lines, "Opponents", game.strategies().stream().map(Strategy::name));
        names(lines, "Overlays", game.overlays().stream().map(Overlay::name));
        names(lines, "Facts", game.facts().stream().map(Fact::name));
        return lines;
    }

    private static String row(Option option) {
        return Stream.of(
                        code(option.name()),
                        ENGLISH.say(option.label()),
                        code(option.standard()),
                        codes(option.choices().stream()))
                .map(cell -> cell.replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static void names(List<String> lines, String kind, Stream<String> names) {
        Map<String, List<String>> series = names.collect(Collectors.groupingBy(
                name -> PLACE.matcher(name).replaceFirst("#"), LinkedHashMap::new, Collectors.toList()));
        String listed = series.values().stream().map(Reference::abridged).collect(Collectors.joining(", "));
        if (!listed.isEmpty()) {
            lines.add("- " + kind + ": " + listed);
        }
    }

    private static String abridged(List<String> series) {
        return series.size() > LONGEST_SERIES
                ? code(series.get(0)) + " … " + code(series.get(series.size() - 1))
                : codes(series.stream());
    }

    private static String codes(Stream<String> values) {
        return values.map(Reference::code).collect(Collectors.joining(", "));
    }

    private static String code(String value) {
        return "`" + (value.isEmpty() ? "\"\"" : value.strip().replace('\n', ' ')) + "`";
    }
}
