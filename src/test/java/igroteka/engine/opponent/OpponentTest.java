package igroteka.engine.opponent;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.engine.Toys.Bachet;
import igroteka.engine.Toys.Heap;
import igroteka.engine.solve.Budget;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpponentTest {
    @Test
    void theHighestLevelAlwaysLeavesAMultipleOfFour() {
        for (int stones = 1; stones < 40; stones++) {
            if (stones % 4 != 0) {
                Opponent<Heap, Integer> computer =
                        new Opponent<>(new Bachet(stones, 2), new Random(stones), () -> Budget.nodes(100_000));
                assertEquals(stones % 4, computer.move(new Heap(stones, 0), Level.HARD));
            }
        }
    }

    @Test
    void theHighestLevelFindsTheWinWhenThereIsNoTimeToValueEveryMove() {
        for (int seed = 0; seed < 10; seed++) {
            assertEquals(
                    3,
                    new Opponent<>(new Bachet(63, 2), new Random(seed), () -> Budget.nodes(400))
                            .move(new Heap(63, 0), Level.HARD));
        }
    }

    @Test
    void theLowestLevelTakesAWinInOneButMissesALongOne() {
        Opponent<Heap, Integer> computer =
                new Opponent<>(new Bachet(30, 2), new Random(1), () -> Budget.nodes(100_000));
        assertEquals(3, computer.move(new Heap(3, 0), Level.EASY));
        assertEquals(
                Set.of(1, 2, 3),
                IntStream.range(0, 30)
                        .mapToObj(game -> computer.move(new Heap(30, 0), Level.EASY))
                        .collect(Collectors.toSet()));
    }

    @Test
    void randomGamesVoteForTheWinningMove() {
        Bachet rules = new Bachet(10, 2);
        assertEquals(
                2, new MonteCarlo<>(rules, new Random(1), Budget.nodes(50_000)).best(rules.start(), List.of(1, 2, 3)));
    }
}
