package igroteka.games.codes;

import java.util.Optional;

/** A question, with its answer once that is known: {@code 1234} or {@code 1234:1b2c}. */
record Guess(Code code, Optional<Answer> answer) {
    static Guess of(Code code) {
        return new Guess(code, Optional.empty());
    }

    Guess answered(Answer given) {
        return new Guess(code, Optional.of(given));
    }

    @Override
    public String toString() {
        return code + answer.map(given -> ":" + given).orElse("");
    }
}
