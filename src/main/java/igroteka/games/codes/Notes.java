package igroteka.games.codes;

import igroteka.engine.guess.Candidates;
import igroteka.engine.guess.Clue;
import igroteka.game.Fields;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a guesser knows. The clues decide the rest, so they alone are compared.
 *
 * @param counts how many secrets were left after each clue
 */
record Notes(List<Clue<Code, Answer>> clues, List<Integer> counts, Candidates<Code, Code, Answer> candidates) {
    Notes with(Code question, Answer answer) {
        Clue<Code, Answer> clue = new Clue<>(question, answer);
        Candidates<Code, Code, Answer> rest = candidates.after(clue);
        return new Notes(
                Stream.concat(clues.stream(), Stream.of(clue)).toList(),
                Stream.concat(counts.stream(), Stream.of(rest.size())).toList(),
                rest);
    }

    List<Code> secrets() {
        return candidates.secrets();
    }

    int left() {
        return candidates.size();
    }

    int asked() {
        return clues.size();
    }

    Clue<Code, Answer> last() {
        return clues.get(clues.size() - 1);
    }

    /** Whether the secret has been named. */
    boolean cracked() {
        return asked() > 0 && last().answer().bulls() == last().question().length();
    }

    String write(String field) {
        return Fields.write(
                field,
                clues.stream()
                        .map(clue -> clue.question() + ":" + clue.answer())
                        .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Notes notes && clues.equals(notes.clues);
    }

    @Override
    public int hashCode() {
        return clues.hashCode();
    }
}
