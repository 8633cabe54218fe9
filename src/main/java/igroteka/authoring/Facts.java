package igroteka.authoring;

import igroteka.book.Script;
import igroteka.book.Setup;
import igroteka.engine.Guessing;
import igroteka.engine.History;
import igroteka.engine.Listed;
import igroteka.engine.goal.Task;
import igroteka.engine.solve.Backtracking;
import igroteka.engine.solve.Budget;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.Game;
import igroteka.game.View;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The facts that can be stated about one position: its game's own, and those that the solvers give for any game. */
public final class Facts<P, M> {
    public static final String SOLUTIONS = "solutions";

    private static final int MOST_SAMPLES = 200;

    private final Game<P, M> game;
    private final P position;
    private final Optional<Task<P, M>> task;

    public Facts(Game<P, M> game, P position, Optional<Task<P, M>> task) {
        this.game = game;
        this.position = position;
        this.task = task;
    }

    /** The facts about the position in which a diagram starts. */
    public static <P, M> Facts<P, M> of(Setup<P, M> setup) {
        return new Facts<>(setup.game(), setup.start().position(), setup.task());
    }

    /** A game's own fact comes before a general one of the same name. */
    private List<Fact<P>> all() {
        List<Fact<P>> facts = new ArrayList<>(game.facts());
        if (game.rules() instanceof Listed<P, M> listed) {
            facts.add(new Fact<>("moves", (at, budget) -> {
                List<M> moves = listed.outcome(at).isPresent() ? List.of() : listed.moves(at);
                return Finding.of(
                        moves.size(),
                        () -> evidence(
                                "authoring.method-moves",
                                moves.stream()
                                        .map(move -> game.writeMove(at, move))
                                        .toList()));
            }));
            facts.add(analysed("value", false, Analysis::value));
            facts.add(analysed(
                    "score",
                    false,
                    analysis -> analysis.score().stream().boxed().findFirst()));
            facts.add(analysed(
                    "distance",
                    task.isPresent(),
                    analysis -> analysis.distance().stream().boxed().findFirst()));
            facts.add(analysed("best", task.isPresent(), Analysis::best));
            facts.add(analysed("keys", task.isPresent(), Analysis::best));
            if (listed.players() == 1 && !listed.repeats() && !(listed instanceof Guessing)) {
                facts.add(new Fact<>(
                        SOLUTIONS,
                        (at, budget) -> Finding.of(
                                Backtracking.countSolutions(listed, at, budget), Message.of("authoring.method-ways"))));
            }
        }
        return facts;
    }

    private Fact<P> analysed(String name, boolean underGoal, Function<Analysis, Optional<?>> part) {
        return new Fact<>(name, (at, budget) -> {
            Analysis analysis =
                    underGoal ? Analysis.of(game, task.orElseThrow(), budget) : Analysis.of(game, at, budget);
            return Finding.of(
                    part.apply(analysis).orElseThrow(Budget.Exhausted::new),
                    () -> evidence("authoring.method-search", analysis.best().orElse(List.of())));
        });
    }

    private Evidence evidence(String method, List<String> moves) {
        List<Evidence.Sample> samples = moves.stream()
                .limit(MOST_SAMPLES)
                .map(move -> new Evidence.Sample(
                        Message.literal(move),
                        () -> game.picture(
                                new View<>(Script.after(game, History.from(position), move), 0, List.of(), Set.of())),
                        ""))
                .toList();
        return new Evidence(
                Message.of(method),
                samples.isEmpty() ? List.of() : List.of(new Evidence.Group(Message.of(method + "-shown"), samples)));
    }

    public List<String> names() {
        return all().stream().map(Fact::name).distinct().toList();
    }

    /** The named fact, or nothing if it is past the budget. An unknown name is refused. */
    public Optional<Finding> find(String name, Budget budget) {
        Fact<P> fact = all().stream()
                .filter(known -> known.name().equals(Names.fold(name)))
                .findFirst()
                .orElseThrow(() -> BadInput.unknown("authoring.no-fact", name, names()));
        return Budget.attempt(() -> fact.finder().apply(position, budget));
    }

    /**
     * Whether what an author wrote agrees with a value. Spaces inside a number do not matter, nor the order of a list
     * of moves, and a number may stand for the length of such a list.
     */
    static boolean agrees(String stated, String value) {
        List<String> said = words(stated);
        List<String> found = words(value);
        if (found.isEmpty() || !found.stream().allMatch(word -> word.matches("-?[\\d.]+"))) {
            return said.stream()
                            .sorted()
                            .toList()
                            .equals(found.stream().sorted().toList())
                    || said.equals(List.of(String.valueOf(found.size())));
        }
        return said.equals(found)
                || found.size() == 1
                        && (String.join("", said).equals(found.get(0))
                                || String.join(".", said).equals(found.get(0)));
    }

    private static List<String> words(String text) {
        return Stream.of(Names.fold(text).replace('−', '-').split("[\\s\\u202f\\u2009,;]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
