package igroteka.study;

import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the board says to the reader. */
public record Feedback(Tone tone, List<Message> sentences) {
    public static final Feedback NONE = new Feedback(Tone.PLAIN, List.of());

    public enum Tone {
        PLAIN,
        GOOD,
        BAD,
        HINT,
        /** The goal is reached or the game is won. */
        TRIUMPH
    }

    public static Feedback of(Tone tone, String key, Object... arguments) {
        return new Feedback(tone, List.of(Message.of(key, arguments)));
    }

    /** Whether it calls a move right or wrong, which a class is told only when the teacher chooses. */
    boolean judgesAMove() {
        return sentences.stream()
                .anyMatch(sentence -> List.of("study.correct", "study.mistake", "study.unproved")
                        .contains(sentence.key()));
    }

    /** The same with one more sentence, if there is one and it has not been said. */
    public Feedback and(Optional<Message> sentence) {
        return new Feedback(
                tone,
                Stream.concat(sentences.stream(), sentence.stream()).distinct().toList());
    }
}
