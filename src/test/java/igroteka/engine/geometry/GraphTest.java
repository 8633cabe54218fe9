package igroteka.engine.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import igroteka.game.PointRows;
import igroteka.text.BadInput;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GraphTest {
    private final Graph corner = Graph.ofLines(List.of("a1 c1 e1", "a1 a2 a3"));

    @Test
    void edgesJoinOnlyConsecutivePointsOfALine() {
        assertEquals(List.of("c1", "a2"), corner.names(corner.neighbours(corner.cell("a1"))));
        assertEquals(List.of("c1"), corner.names(corner.neighbours(corner.cell("e1"))));
    }

    @Test
    void aStepFollowsTheDrawing() {
        assertEquals(List.of("a2", "a3"), corner.names(corner.ray(corner.cell("a1"), new Offset(0, 1))));
        assertEquals(Optional.empty(), corner.step(corner.cell("a1"), new Offset(1, 0)));
    }

    @Test
    void rowsReadBackAndMustFitTheBoard() {
        PointRows rows = new PointRows(corner);
        String text = "x####/.####/o#.#x";
        assertEquals(List.of("e1", "a3"), corner.names(corner.cells(rows.read(text, 'x'))));
        assertEquals(text, rows.write(rows.read(text, 'x'), rows.read(text, 'o')));
        assertThrows(BadInput.class, () -> rows.read("xx###/.####/o#.#x", 'x'));
    }
}
