package igroteka.engine.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import igroteka.engine.Listed;
import igroteka.engine.Toys.Bachet;
import igroteka.engine.Toys.Corridor;
import igroteka.engine.Toys.Heap;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalystTest {
    private static Value value(Listed<Heap, Integer> rules, int stones) {
        return Analyst.withoutShortcuts(rules).value(new Heap(stones, 0), 0, Budget.nodes(1_000_000));
    }

    @Test
    void bachetsGameIsLostExactlyAtMultiplesOfFour() {
        for (int stones = 1; stones <= 30; stones++) {
            Value expected = stones % 4 == 0 ? Value.of(-1, stones / 2) : Value.of(1, stones / 4 * 2 + 1);
            assertEquals(expected, value(new Bachet(stones, 2), stones));
        }
    }

    @Test
    void aPlayerWhoCanAlwaysStepBackDrawsByEndlessPlay() {
        assertEquals(Value.of(1, 1), value(new Corridor(5, 2), 1));
        assertEquals(Value.of(0), value(new Corridor(5, 2), 2));
        assertEquals(Value.of(0), value(new Corridor(5, 2), 3));
    }

    @Test
    void aPlayerWhoMustStepForwardLoses() {
        assertEquals(Value.of(-1, 2), value(new Corridor(2, 2), 2));
    }

    @Test
    void aPuzzleWithCyclesGetsItsShortestPath() {
        assertEquals(Value.of(1, 7), value(new Corridor(9, 1), 7));
    }

    @Test
    void oneOfThreePlayersCannotForceAWinAgainstTheOtherTwo() {
        assertEquals(1, value(new Bachet(3, 3), 3).lead());
        assertEquals(-1, value(new Bachet(9, 3), 9).lead());
    }

    /** The compositions of n into ones, twos and threes are the tribonacci numbers. */
    @ParameterizedTest
    @CsvSource({"3,4", "4,7", "10,274"})
    void backtrackingCountsEveryWay(int stones, long ways) {
        assertEquals(
                ways, Backtracking.countSolutions(new Bachet(stones, 1), new Heap(stones, 0), Budget.nodes(10_000)));
    }

    @Test
    void aSpentBudgetGivesNoAnswerRatherThanAGuess() {
        assertEquals(
                Optional.empty(),
                Budget.attempt(
                        () -> Analyst.withoutShortcuts(new Bachet(40, 2)).lead(new Heap(40, 0), 0, Budget.nodes(10))));
    }

    @Test
    void anInterruptedThreadStopsThinking() {
        Thread.currentThread().interrupt();
        try {
            assertThrows(CancellationException.class, () -> value(new Bachet(400, 2), 400));
        } finally {
            Thread.interrupted();
        }
    }
}
