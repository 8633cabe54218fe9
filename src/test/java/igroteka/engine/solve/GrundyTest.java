package igroteka.engine.solve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GrundyTest {
    /** Kayles: knock down one pin, or two that stand together. */
    private final Grundy<Integer> kayles = new Grundy<>(pins -> Stream.of(1, 2)
            .flatMap(hit -> IntStream.rangeClosed(0, pins - hit).mapToObj(left -> List.of(left, pins - hit - left)))
            .toList());

    @Test
    void kaylesHasItsPublishedValues() {
        assertEquals(
                List.of(0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6),
                IntStream.range(0, 12)
                        .mapToObj(pins -> kayles.of(pins, Budget.nodes(1000)))
                        .toList());
    }

    @Test
    void partsWhoseValuesCancelAreLost() {
        assertEquals(Value.of(-1), kayles.value(List.of(4, 7, 6), Budget.nodes(1000)));
        assertEquals(Value.of(1), kayles.value(List.of(4, 7), Budget.nodes(1000)));
    }

    @Test
    void theSearchKeepsToItsBudget() {
        assertThrows(Budget.Exhausted.class, () -> kayles.of(100, Budget.nodes(50)));
    }
}
