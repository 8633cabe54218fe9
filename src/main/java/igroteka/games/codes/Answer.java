package igroteka.games.codes;

import java.util.List;
import java.util.stream.IntStream;

/** Symbols that are right and in place (bulls), and right but elsewhere (cows). */
record Answer(int bulls, int cows) {
    private static final int BASE = Code.LONGEST + 1;

    /** Every answer's {@link #number} is less than this. */
    static final int NUMBERS = BASE * BASE;

    private static final List<Answer> NUMBERED = IntStream.range(0, NUMBERS)
            .mapToObj(number -> new Answer(number / BASE, number % BASE))
            .toList();

    static Answer numbered(int number) {
        return NUMBERED.get(number);
    }

    int number() {
        return bulls * BASE + cows;
    }

    @Override
    public String toString() {
        return bulls + "b" + cows + "c";
    }
}
