package igroteka.progress;

import igroteka.study.Attempt;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What one learner has solved in one book, kept in step with their journal. */
public final class Progress {
    private final Journal journal;
    private final String book;
    private final Set<String> solved = new LinkedHashSet<>();
    private final List<Attempt> found = new ArrayList<>();

    /** Nothing solved yet; {@link #load} reads what the journal has. */
    public Progress(Journal journal, String book) {
        this.journal = journal;
        this.book = book;
    }

    public Progress load() {
        journal.events().stream()
                .filter(event -> event.book().equals(book))
                .map(Event::attempt)
                .forEach(this::count);
        return this;
    }

    /** If the journal cannot be written this throws, but the attempt still counts until the program is closed. */
    public void record(Attempt attempt) {
        count(attempt);
        journal.append(Event.of(book, attempt));
    }

    private void count(Attempt attempt) {
        if (attempt.solved()) {
            solved.add(attempt.diagram());
        }
        if (!attempt.solution().isEmpty()) {
            found.add(attempt);
        }
    }

    /** The ids of the solved diagrams, in the order in which they were first solved. */
    public List<String> solved() {
        return List.copyOf(solved);
    }

    public boolean isSolved(String diagram) {
        return solved.contains(diagram);
    }

    /** The solutions that the learner has found to a game under these rules, on whichever diagram. */
    public Set<String> solutions(String game, Map<String, String> rules) {
        return found.stream()
                .filter(attempt ->
                        attempt.game().equals(game) && attempt.rules().equals(rules))
                .map(Attempt::solution)
                .collect(Collectors.toSet());
    }
}
