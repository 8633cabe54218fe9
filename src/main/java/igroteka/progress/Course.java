package igroteka.progress;

import igroteka.book.Book;
import igroteka.book.Diagram;
import igroteka.book.Mode;
import igroteka.text.Language;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A learner's way through a book: which puzzles come back, and what to try next. */
public final class Course {
    private static final Duration REVIEW_AFTER = Duration.ofDays(3);
    private static final int MOST_WAITING = 3;

    /** A board that the learner has passed by for so many others is no longer offered. */
    private static final int RECENT_BOARDS = 3;

    /** So many puzzles in a row solved without help earn the next level. */
    private static final int TO_RISE = 2;

    /** Why a diagram is offered. */
    public enum Reason {
        UNFINISHED,
        REVIEW,
        FRESH
    }

    public record Next(Diagram diagram, Reason reason) {}

    private final Book book;
    private final Progress progress;

    public Course(Book book, Progress progress) {
        this.book = book;
        this.progress = progress;
    }

    /** The solvable diagrams in reading order, less the chapters that are written for readers of another language. */
    public List<Diagram> puzzles(Language language) {
        Language own = book.chapters().get(0).language();
        return book.chapters().stream()
                .filter(chapter -> chapter.language() == language || chapter.language() == own)
                .flatMap(chapter -> chapter.diagrams().stream())
                .filter(Diagram::solvable)
                .toList();
    }

    /** The last diagram that the learner made a move on and that the book still has. */
    public Optional<Diagram> last() {
        return visited().findFirst();
    }

    private Stream<Diagram> visited() {
        return progress.visited().stream().flatMap(id -> book.find(id).stream());
    }

    /** The puzzles solved with help whose time has come to be solved again. */
    public List<Diagram> due() {
        Map<String, Instant> waiting = new LinkedHashMap<>();
        Set<String> unaided = new HashSet<>();
        for (Progress.Success success : progress.successes()) {
            String id = success.diagram();
            Instant due = waiting.get(id);
            if (!success.helped()) {
                unaided.add(id);
                // Repeating an answer that has just been shown is not yet knowing it.
                if (due != null && !success.time().isBefore(due)) {
                    waiting.remove(id);
                }
            } else if (due != null
                    || waiting.size() < MOST_WAITING
                            && !unaided.contains(id)
                            && book.find(id).isPresent()) {
                waiting.put(id, success.time().plus(REVIEW_AFTER));
            }
        }
        return waiting.entrySet().stream()
                .filter(review -> !progress.now().isBefore(review.getValue()))
                .map(review -> book.diagram(review.getKey()))
                .toList();
    }

    /** Whether the answer may lie open: the diagram is solved, and is not waiting to be solved again. */
    public boolean settled(String diagram) {
        return progress.isSolved(diagram) && due().stream().map(Diagram::id).noneMatch(diagram::equals);
    }

    /** A board left lately, else a puzzle that is due, else the next unsolved one that is not too hard. */
    public Optional<Next> next(Language language) {
        return visited()
                .limit(RECENT_BOARDS)
                .filter(diagram -> progress.board(diagram.id())
                        .filter(board -> board.mode() != Mode.EXPLORE)
                        .isPresent())
                .findFirst()
                .map(diagram -> new Next(diagram, Reason.UNFINISHED))
                .or(() -> due().stream().findFirst().map(diagram -> new Next(diagram, Reason.REVIEW)))
                .or(() -> fresh(language).map(diagram -> new Next(diagram, Reason.FRESH)));
    }

    /** Looks on from the last board and round the book. */
    private Optional<Diagram> fresh(Language language) {
        List<Diagram> order = new ArrayList<>(book.diagrams());
        Collections.rotate(order, -last().map(order::indexOf).orElse(0));
        Set<Diagram> puzzles = Set.copyOf(puzzles(language));
        int level = level();
        return order.stream()
                .filter(diagram -> puzzles.contains(diagram) && !progress.isSolved(diagram.id()))
                .min(Comparator.comparingInt(
                        diagram -> Math.max(level, diagram.level().orElse(1))));
    }

    /** The hardest level that suits: it rises with puzzles solved alone, and falls after one that needed help. */
    public int level() {
        int level = 1;
        int run = 0;
        Set<String> counted = new HashSet<>();
        for (Progress.Success success : progress.successes()) {
            Optional<Integer> rated = book.find(success.diagram()).flatMap(Diagram::level);
            if (rated.isEmpty() || !counted.add(success.diagram())) {
                continue;
            }
            if (success.helped()) {
                level = rated.get() <= level ? Math.max(1, level - 1) : level;
                run = 0;
            } else if (rated.get() > level || ++run >= TO_RISE && rated.get() >= level - 1) {
                level = Math.min(Diagram.HIGHEST_LEVEL, Math.max(rated.get(), level + 1));
                run = 0;
            }
        }
        return level;
    }
}
