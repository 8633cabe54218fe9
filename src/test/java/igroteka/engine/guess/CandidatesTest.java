package igroteka.engine.guess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import igroteka.engine.solve.Budget;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CandidatesTest {
    /** A number from 1 to 8, and the question whether it is greater than another. */
    private static final Candidates<Integer, Integer, Boolean> NUMBERS =
            new Candidates<>((secret, bound) -> secret > bound, List.of(1, 2, 3, 4, 5, 6, 7, 8));

    private static Budget plenty() {
        return Budget.nodes(1_000_000);
    }

    @Test
    void aClueKeepsTheSecretsThatAgreeWithIt() {
        assertEquals(
                List.of(4, 5),
                NUMBERS.after(new Clue<>(3, true)).after(new Clue<>(5, false)).secrets());
    }

    @Test
    void theLargestPartComesFirst() {
        assertEquals(
                List.of(List.of(3, 4, 5, 6, 7, 8), List.of(1, 2)),
                NUMBERS.split(2).stream()
                        .map(part -> part.candidates().secrets())
                        .toList());
    }

    @Test
    void theBestQuestionHalvesTheRange() {
        assertEquals(Optional.of(4), NUMBERS.best(NUMBERS.secrets(), plenty()));
        assertEquals(Optional.empty(), NUMBERS.best(List.of(), plenty()));
        assertThrows(Budget.Exhausted.class, () -> NUMBERS.best(NUMBERS.secrets(), Budget.nodes(3)));
    }

    @Test
    void aContradictionHoldsOnlyTheCluesToBlame() {
        List<Clue<Integer, Boolean>> clues =
                List.of(new Clue<>(1, true), new Clue<>(5, true), new Clue<>(7, false), new Clue<>(4, false));
        assertEquals(List.of(clues.get(1), clues.get(3)), NUMBERS.contradiction(clues, plenty()));
        assertEquals(List.of(), NUMBERS.contradiction(clues.subList(0, 3), plenty()));
    }

    /** D. Knuth, "The computer as Master Mind" (1976): the opening 1122 leaves at most 256 of the 1296 codes. */
    @Test
    void findsKnuthsOpeningInMastermind() {
        List<String> codes = IntStream.rangeClosed(1111, 6666)
                .mapToObj(String::valueOf)
                .filter(code -> code.matches("[1-6]+"))
                .toList();
        Candidates<String, String, Pegs> all = new Candidates<>(CandidatesTest::pegs, codes);
        assertEquals(Optional.of("1122"), all.best(List.of("1111", "1112", "1122", "1123", "1234"), plenty()));
        assertEquals(256, all.worstCase("1122"));
    }

    private record Pegs(long inPlace, long shared) {}

    private static Pegs pegs(String code, String guess) {
        return new Pegs(
                IntStream.range(0, 4)
                        .filter(i -> code.charAt(i) == guess.charAt(i))
                        .count(),
                "123456"
                        .chars()
                        .mapToLong(digit -> Math.min(count(code, digit), count(guess, digit)))
                        .sum());
    }

    private static long count(String code, int digit) {
        return code.chars().filter(other -> other == digit).count();
    }
}
