package igroteka.authoring;

import igroteka.book.Diagram;
import igroteka.game.Composer;
import igroteka.game.GameType;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A generated exercise, proved and graded.
 *
 * @param id follows from the game, rules, position and goal, so it is the same in every language and on every machine
 * @param line one way to solve it, with the replies
 */
public record Exercise(String id, GameType game, int level, Composer.Draft draft, List<String> line) {
    /** The text of its {@code board} block, without the fences. */
    public String block(Function<Message, String> words) {
        List<String> lines = new ArrayList<>(List.of("id: " + id, "game: " + game.name()));
        if (!draft.rules().isEmpty()) {
            lines.add("rules: " + rules(draft));
        }
        lines.addAll(List.of(
                "position: " + quoted(draft.position()),
                "mode: solve",
                "goal: " + draft.goal(),
                "level: " + level,
                "task: " + quoted(words.apply(draft.task()))));
        if (!draft.hints().isEmpty()) {
            lines.add("hints:");
            draft.hints().forEach(hint -> lines.add("  - " + quoted(words.apply(hint))));
        }
        lines.add("line: " + quoted(String.join(" ", line)));
        return String.join("\n", lines) + "\n";
    }

    public Diagram diagram(Function<Message, String> words) {
        return Diagram.parse(block(words));
    }

    static String rules(Composer.Draft draft) {
        return draft.rules().entrySet().stream()
                .map(rule -> rule.getKey() + "=" + rule.getValue())
                .collect(Collectors.joining(" "));
    }

    /** Quotes only what a YAML reader would otherwise take apart. */
    private static String quoted(String text) {
        return text.matches("[\\p{L}\\p{N}.].*") && !text.contains(": ") && !text.contains(" #")
                ? text
                : "'" + text.replace("'", "''") + "'";
    }
}
