package igroteka.progress;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import igroteka.book.Diagram;
import igroteka.book.Mode;
import igroteka.study.Attempt;
import igroteka.study.SavedBoard;
import igroteka.text.BadInput;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The file that a pupil hands back. It holds moves and no verdicts, since those are the teacher's engine's to give.
 *
 * @param assignment the whole text of the assignment, so that the file can be marked on its own
 * @param attempts oldest first
 */
@JsonPropertyOrder({"kind", "format", "pupil", "attempts", "assignment"})
public record Submission(String kind, int format, String pupil, List<Try> attempts, String assignment) {
    public static final String ENDING = ".json";

    private static final String KIND = "igroteka-homework";
    private static final int FORMAT = 1;
    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    /**
     * One try at an exercise.
     *
     * @param moves both sides' moves from the exercise's start
     * @param finished false for a board that was left as it stood
     */
    public record Try(String exercise, List<String> moves, boolean helped, boolean finished) {}

    /** The given attempts, and the board of each exercise that was begun and never brought to an end. */
    public static Submission of(
            Assignment assignment,
            String pupil,
            List<Attempt> attempts,
            Function<String, Optional<SavedBoard>> boards) {
        List<Try> tries = new ArrayList<>();
        for (Diagram exercise : assignment.exercises()) {
            List<Try> made = attempts.stream()
                    .filter(attempt -> attempt.diagram().equals(exercise.id()))
                    .map(attempt -> new Try(exercise.id(), attempt.moves(), attempt.helped(), true))
                    .toList();
            tries.addAll(made);
            boards.apply(exercise.id())
                    .filter(board -> made.isEmpty() && board.mode() == Mode.SOLVE)
                    .ifPresent(board -> tries.add(new Try(exercise.id(), board.moves(), board.helped(), false)));
        }
        return new Submission(KIND, FORMAT, DataFolder.checked(pupil), List.copyOf(tries), assignment.text());
    }

    /**
     * Every attempt at a book, oldest first. The journal has them all, unless the disk has refused them; then those
     * still in memory have to do.
     */
    public static List<Attempt> attempts(Journal journal, String book, List<Progress.Dated> newestFirst) {
        List<Attempt> written = BadInput.ignoring(journal::events).orElse(List.of()).stream()
                .filter(event -> event.book().equals(book))
                .flatMap(event ->
                        event.entry() instanceof Entry.Tried tried ? Stream.of(tried.attempt()) : Stream.empty())
                .toList();
        List<Attempt> held = new ArrayList<>(
                newestFirst.stream().map(Progress.Dated::attempt).toList());
        Collections.reverse(held);
        return written.size() >= held.size() ? written : held;
    }

    /** Refuses, with the cause, a text that is not a whole piece of work in a format that this release knows. */
    static Submission parse(String text) {
        try {
            JsonNode tree = JSON.readTree(text);
            if (!tree.path("kind").asText().equals(KIND)) {
                throw new BadInput("homework.not-work");
            }
            if (tree.path("format").asInt() > FORMAT) {
                throw new BadInput("homework.newer", tree.path("format").asInt());
            }
            Submission read = JSON.treeToValue(tree, Submission.class);
            return new Submission(KIND, FORMAT, DataFolder.checked(read.pupil), read.attempts, read.assignment);
        } catch (JsonProcessingException torn) {
            throw new BadInput(text.contains(KIND) ? "homework.damaged" : "homework.not-work");
        }
    }

    public byte[] bytes() {
        try {
            return (JSON.writerWithDefaultPrettyPrinter().writeValueAsString(this) + "\n")
                    .getBytes(StandardCharsets.UTF_8);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Whether this is the same pupil's work as the other, handed in at the same time or later. */
    boolean covers(Submission other) {
        List<Try> unmatched = new ArrayList<>(attempts);
        return DataFolder.sameLearner(pupil, other.pupil)
                && attempts.size() >= other.attempts.size()
                && other.attempts.stream().filter(Try::finished).allMatch(unmatched::remove);
    }
}
