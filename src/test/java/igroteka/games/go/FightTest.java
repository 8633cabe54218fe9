package igroteka.games.go;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.engine.History;
import igroteka.engine.goal.Goal;
import igroteka.engine.goal.Judge;
import igroteka.engine.goal.Ruling;
import igroteka.engine.goal.Task;
import igroteka.engine.goal.Verdict;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Standing;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FightTest {
    private static final String WALL = "black=a3,b3,c3,d3,e3,f3,g3,g2,g1 white=a2,b2,c2,d2,e2,f2,f1,e1 target=f1 ";
    private static final String BULKY_FIVE =
            "black=b1,b2,b3,b4,c4,d4,e4,f4,g3,g4,h1,h2,h3 white=c1,c2,c3,d3,e3,f2,f3,g1,g2 target=c1 region=d1,d2,e1,e2,f1";

    private static int lead(Table table) {
        return Analyst.of(table.rules(), Map.of())
                .orElseThrow()
                .lead(table.stones(), Stones.BLACK, Budget.nodes(Judge.READER_NODES));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "black=d1,d2,c3,b3,a3 white=c1,c2,b2,a2 target=c1 region=a1,b1 turn=white; 1",
                "black=e1,e2,d3,c3,b3,a3 white=d1,d2,c2,b2,a2 target=d1 region=a1,b1,c1 turn=black; 1",
                "black=e1,e2,d3,c3,b3,a3 white=d1,d2,c2,b2,a2 target=d1 region=a1,b1,c1 turn=white; -1",
                WALL + "region=a1,b1,c1,d1 turn=black; -1"
            })
    void straightEyesAgreeWithTheProverbsAndTheGenericSolver(String position, int forBlack) {
        Table table = Table.of(9, position);
        assertEquals(forBlack, lead(table));
        assertEquals(
                forBlack,
                Analyst.withoutShortcuts(table.rules())
                        .lead(table.stones(), Stones.BLACK, Budget.nodes(Judge.READER_NODES)));
    }

    @Test
    void aKoIsWonByNeitherSide() {
        assertEquals(
                0,
                lead(Table.of(
                                9,
                                "black=a4,b4,c4,d4,e1,e2,e3,e4 white=a3,b3,c3,d1,d2,d3 target=a3 region=a1,a2,b1,b2,c1,c2")
                        .after("b1")));
    }

    @Test
    void aTaskEndsOnceTheDefenderHasNoThreat() {
        Table table = Table.of(9, BULKY_FIVE);
        History<Stones, Move> game = History.from(table.stones());
        Judge<Stones, Move> judge = new Judge<>(
                new Task<>(table.rules(), game, Goal.parse("win"), Stones.BLACK, List.of()), Judge.READER_NODES);
        assertEquals(Verdict.MISTAKE, judge.rule(game, table.move("d1")).verdict());
        Ruling<Stones, Move> ruling = judge.rule(game, table.move("e1"));
        while (ruling.standing() == Standing.OPEN) {
            game = ruling.after()
                    .then(table.rules(), judge.defence(ruling.after()).orElseThrow());
            ruling = judge.rule(game, judge.hint(game).orElseThrow());
        }
        assertEquals(Standing.REACHED, ruling.standing());
        assertTrue(ruling.after().position().white().has(table.move("c1").point()), "the group need not be taken off");
    }
}
