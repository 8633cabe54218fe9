package igroteka.study;

import java.util.List;
import java.util.Map;

/**
 * A finished try at a diagram, with all that is needed to replay it after the chapter has been edited.
 *
 * @param moves both sides' moves from {@code start}
 * @param solution which of the puzzle's solutions was found; empty if none
 */
public record Attempt(
        String diagram,
        String game,
        Map<String, String> rules,
        String start,
        String goal,
        int side,
        List<String> moves,
        boolean solved,
        boolean helped,
        String solution) {
    /** The goal of an attempt whose one move is the answer to a question about the start. */
    static final String ANSWER = "answer";
}
