package igroteka.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import igroteka.authoring.Facts;
import igroteka.book.Analysis;
import igroteka.engine.History;
import igroteka.engine.goal.Goal;
import igroteka.engine.goal.Judge;
import igroteka.engine.goal.Task;
import igroteka.engine.solve.Budget;
import igroteka.game.Finding;
import igroteka.game.Game;
import igroteka.text.Names;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(name = "analyse", aliases = "analyze", description = "Solves a position.")
final class AnalyseCommand extends PositionCommand {
    private static final int MOST_SECONDS = 86_400;

    @CommandLine.Option(
            names = "--goal",
            paramLabel = "GOAL",
            description = "A goal as in a chapter, such as \"win 3\".")
    private @Nullable String goal;

    @CommandLine.Option(
            names = "--fact",
            paramLabel = "NAME",
            description = "Work out only this fact; may be repeated.")
    private List<String> factNames = new ArrayList<>();

    @CommandLine.Option(names = "--seconds", paramLabel = "N", description = "How long to think (default: 60).")
    private String seconds = "60";

    /** The result's keys depend on the game and on the facts asked for, so it is a JSON object built key by key. */
    @Override
    <P, M> int call(Game<P, M> game, History<P, M> history) {
        Budget budget = Budget.time(Duration.ofSeconds(Names.number("--seconds", seconds, 1, MOST_SECONDS)));
        int mover = game.rules().mover(history.position());
        Optional<Task<P, M>> task = Optional.ofNullable(goal)
                .map(text -> Goal.parse(text).checkedFor(game.rules()))
                .map(aim -> new Task<>(game.rules(), history, aim, aim.helped() ? 1 - mover : mover, List.of()));
        Facts<P, M> facts = new Facts<>(game, history.position(), task);
        ObjectNode result = JsonNodeFactory.instance.objectNode().put("exact", true);
        if (factNames.isEmpty()) {
            Optional<Finding> solutions = facts.names().contains(Facts.SOLUTIONS)
                    ? facts.find(Facts.SOLUTIONS, budget.part(Judge.PROOF_NODES))
                    : Optional.empty();
            put(
                    result,
                    task.map(set -> Analysis.of(game, set, budget))
                            .orElseGet(() -> Analysis.of(game, history.position(), budget)));
            solutions.ifPresent(count -> put(result, Facts.SOLUTIONS, count.value()));
        }
        for (String name : factNames) {
            facts.find(name, budget)
                    .ifPresentOrElse(finding -> put(result, name, finding.value()), () -> result.put("exact", false));
        }
        return root.print(
                result,
                () -> result.properties().stream().map(entry -> entry.getKey() + ": " + plain(entry.getValue())));
    }

    private static void put(ObjectNode result, Analysis analysis) {
        result.put("exact", analysis.exact());
        analysis.value().ifPresent(value -> result.put("value", value));
        analysis.distance().ifPresent(plies -> result.put("distance", plies));
        analysis.score().ifPresent(score -> result.put("score", score));
        analysis.best().ifPresent(moves -> moves.forEach(result.putArray("best")::add));
    }

    private static void put(ObjectNode result, String fact, String value) {
        if (value.matches("0|-?[1-9]\\d*")) {
            result.put(fact, new BigInteger(value));
        } else {
            result.put(fact, value);
        }
    }

    private static String plain(JsonNode value) {
        return value.isArray()
                ? value.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "))
                : value.asText();
    }
}
