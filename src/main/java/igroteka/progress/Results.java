package igroteka.progress;

import igroteka.book.Diagram;
import igroteka.book.Setup;
import igroteka.study.Replay;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A class's results on one assignment: pupils against exercises.
 *
 * @param pupils in alphabetical order
 */
public record Results(String id, String title, List<Column> exercises, List<Row> pupils, List<Skipped> skipped) {
    public enum Status {
        UNTRIED,
        UNSOLVED,
        /** Unsolved, and with moves that the program would not have allowed or made. */
        VOID,
        SOLVED
    }

    /** One pupil at one exercise, up to their first solution. */
    public record Score(Status status, int attempts, boolean helped) {
        public Message summary() {
            Message said = Message.of("homework.status-" + Names.of(status));
            return attempts == 0
                    ? said
                    : Message.of(helped ? "homework.score-helped" : "homework.score", said, attempts);
        }
    }

    public record Row(String name, List<Score> scores) {
        public long solved() {
            return scores.stream()
                    .filter(score -> score.status() == Status.SOLVED)
                    .count();
        }
    }

    public record Column(Diagram diagram, long solved, Optional<Mistake> mistake) {}

    /**
     * A move that is proved to lose the goal.
     *
     * @param replay the moves up to it, and the refutation if there is an opponent
     * @param ply its number in the replay, from 1
     */
    public record Mistake(int pupils, Replay replay, int ply) {
        public Message move() {
            return replay.moves().get(ply - 1);
        }

        public Message summary() {
            return Message.of("homework.mistake", move(), ply, pupils);
        }
    }

    /** A file that does not count, and why. */
    public record Skipped(String file, Message cause) {
        public Message summary() {
            return Message.of("homework.skipped", file, cause);
        }
    }

    /** Marks files, and the files in folders; refuses if none of them counts. It searches. */
    public static Results of(List<Path> files) {
        Inbox inbox = new Inbox(files);
        Optional<Assignment> assignment = inbox.assignment();
        List<Inbox.Handed> works = assignment.map(inbox::accept).orElse(List.of());
        if (works.isEmpty()) {
            throw inbox.skipped().isEmpty()
                    ? new BadInput("homework.no-works")
                    : new BadInput(
                            "homework.none-counts",
                            inbox.skipped().stream().map(Skipped::summary).toList());
        }
        return marked(assignment.orElseThrow(), works, inbox.skipped());
    }

    private static Results marked(Assignment assignment, List<Inbox.Handed> works, List<Skipped> skipped) {
        List<Column> columns = new ArrayList<>();
        List<List<Score>> scores = new ArrayList<>();
        // An exercise at a time, so that only one solver's tables are in memory.
        for (Diagram exercise : assignment.exercises()) {
            Marking<?, ?> marking = new Marking<>(Setup.of(exercise));
            List<Score> column = works.stream()
                    .map(handed -> marking.score(handed.work().attempts().stream()
                            .filter(attempt -> attempt.exercise().equals(exercise.id()))
                            .toList()))
                    .toList();
            scores.add(column);
            columns.add(new Column(
                    exercise,
                    column.stream()
                            .filter(score -> score.status() == Status.SOLVED)
                            .count(),
                    marking.commonestMistake()));
        }
        List<Row> rows = IntStream.range(0, works.size())
                .mapToObj(index -> new Row(
                        name(works.get(index), works),
                        scores.stream().map(column -> column.get(index)).toList()))
                .sorted(Comparator.comparing(row -> Names.fold(row.name())))
                .toList();
        return new Results(assignment.id(), assignment.title(), List.copyOf(columns), rows, skipped);
    }

    /** Namesakes are told apart by their files. */
    private static String name(Inbox.Handed handed, List<Inbox.Handed> works) {
        String name = handed.work().pupil();
        return works.stream()
                        .anyMatch(other -> other != handed
                                && DataFolder.sameLearner(other.work().pupil(), name))
                ? name + " (" + handed.file().getFileName() + ")"
                : name;
    }
}
