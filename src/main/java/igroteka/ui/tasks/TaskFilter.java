package igroteka.ui.tasks;

import igroteka.book.Chapter;
import igroteka.book.Diagram;
import igroteka.book.Key;
import igroteka.progress.Progress;
import igroteka.text.Names;
import java.util.List;
import java.util.Optional;

/**
 * Which puzzles to show; an empty part lets all through.
 *
 * @param chapter the first part of a chapter
 */
public record TaskFilter(
        Optional<Chapter> chapter, Optional<String> game, Optional<Integer> level, Optional<State> state) {
    public static final TaskFilter ALL =
            new TaskFilter(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    /** What a card says of a puzzle. */
    public enum State {
        UNTRIED,
        STARTED,
        DUE,
        HELPED,
        SOLVED;

        static State of(Diagram puzzle, Progress progress, List<Diagram> due) {
            return due.contains(puzzle)
                    ? DUE
                    : switch (progress.mastery(puzzle.id())) {
                        case UNTRIED -> UNTRIED;
                        case STARTED -> STARTED;
                        case HELPED -> HELPED;
                        case SOLVED -> SOLVED;
                    };
        }
    }

    public TaskFilter inChapter(Optional<Chapter> other) {
        return new TaskFilter(other, game, level, state);
    }

    TaskFilter ofGame(Optional<String> other) {
        return new TaskFilter(chapter, other, level, state);
    }

    TaskFilter atLevel(Optional<Integer> other) {
        return new TaskFilter(chapter, game, other, state);
    }

    TaskFilter inState(Optional<State> other) {
        return new TaskFilter(chapter, game, level, other);
    }

    static String gameOf(Diagram puzzle) {
        return Names.fold(puzzle.text(Key.GAME).orElse(""));
    }

    boolean admits(Diagram puzzle, Chapter itsChapter, State itsState) {
        return chapter.map(wanted -> wanted.id().equals(itsChapter.id())).orElse(true)
                && game.map(gameOf(puzzle)::equals).orElse(true)
                && (level.isEmpty() || level.equals(puzzle.level()))
                && state.map(itsState::equals).orElse(true);
    }
}
