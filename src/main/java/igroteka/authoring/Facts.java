package igroteka.authoring;

import igroteka.book.FactFinder;
import igroteka.book.Setup;
import igroteka.engine.goal.Task;
import igroteka.engine.solve.Budget;
import igroteka.game.Finding;
import igroteka.game.Game;
import igroteka.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The facts about one position, as an author states them and the proof-reader compares them. */
public final class Facts<P, M> {
    public static final String SOLUTIONS = FactFinder.SOLUTIONS;

    private final FactFinder<P, M> finder;

    public Facts(Game<P, M> game, P position, Optional<Task<P, M>> task) {
        finder = new FactFinder<>(game, position, task);
    }

    /** The facts about the position in which a diagram starts. */
    public static <P, M> Facts<P, M> of(Setup<P, M> setup) {
        return new Facts<>(setup.game(), setup.start().position(), setup.task());
    }

    public List<String> names() {
        return finder.names();
    }

    /** The named fact, or nothing if it is past the budget. An unknown name is refused. */
    public Optional<Finding> find(String name, Budget budget) {
        return finder.find(name, budget);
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
