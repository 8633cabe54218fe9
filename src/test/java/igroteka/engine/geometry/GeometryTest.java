package igroteka.engine.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class GeometryTest {
    private static final Grid BOARD = Grid.square(8);

    @Test
    void aKnightHasThreeHundredAndThirtySixMovesOnAChessboard() {
        assertEquals(
                336,
                BOARD.cells().stream()
                        .mapToInt(cell -> BOARD.around(cell, Offset.KNIGHT).size())
                        .sum());
    }

    @Test
    void aRayRunsToTheEdge() {
        assertEquals(List.of("g7", "h8"), BOARD.names(BOARD.ray(BOARD.cell("f6"), new Offset(1, 1))));
    }

    @Test
    void theSquaresOfAChessboardFallIntoTenFamilies() {
        assertEquals(
                10,
                BOARD.cells().stream()
                        .map(cell -> Symmetry.canonical(BOARD, BOARD.bits(List.of(cell))))
                        .distinct()
                        .count());
    }

    @Test
    void bitsBehaveAsTheLibrarysSetsDo() {
        Random random = new Random(7);
        for (int round = 0; round < 200; round++) {
            Set<Integer> left =
                    random.ints(random.nextInt(8), 0, 200).boxed().collect(Collectors.toCollection(TreeSet::new));
            Set<Integer> right = random.ints(random.nextInt(90), 0, 130).boxed().collect(Collectors.toSet());
            Bits one = Bits.of(left.stream().mapToInt(Integer::intValue));
            Bits other = Bits.of(right.stream().mapToInt(Integer::intValue));
            assertEquals(
                    left.stream().filter(right::contains).toList(),
                    one.and(other).stream().boxed().toList());
            assertEquals(
                    left.stream().filter(member -> !right.contains(member)).count(),
                    one.minus(other).size());
            assertEquals(!Collections.disjoint(left, right), one.meets(other));
            assertEquals(right.containsAll(left), other.hasAll(one));
            assertEquals(one, one.with(300).without(300));
        }
    }
}
