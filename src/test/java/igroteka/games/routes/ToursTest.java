package igroteka.games.routes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Size;
import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Backtracking;
import igroteka.engine.solve.Budget;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ToursTest {
    private static TourRules rules(int columns, int rows, TourRules.Kind kind) {
        return new TourRules(new KnightGraph(new Grid(new Size(columns, rows))), kind);
    }

    private static long count(TourRules rules, List<Cell> route, long enough) {
        return rules.tours(route, enough, Budget.nodes(Judge.PROOF_NODES), tour -> {});
    }

    /** OEIS A165134 for the squares. */
    @ParameterizedTest
    @CsvSource({"4,4,0", "5,5,1728", "4,3,16", "7,3,104"})
    void openToursAreThePublishedNumbers(int columns, int rows, long tours) {
        assertEquals(tours, count(rules(columns, rows, TourRules.Kind.OPEN), List.of(), Long.MAX_VALUE));
    }

    /** The 5×6 board has 8 rings, and each can be ridden both ways. */
    @Test
    void closedToursAreThePublishedNumber() {
        assertEquals(16, count(rules(6, 5, TourRules.Kind.CLOSED), List.of(new Cell(0, 0)), Long.MAX_VALUE));
    }

    @Test
    void theSearchFindsWhatPlainBacktrackingFinds() {
        TourRules rules = rules(5, 4, TourRules.Kind.OPEN);
        List<Cell> corner = List.of(new Cell(0, 0));
        assertEquals(
                Backtracking.countSolutions(rules, corner, Budget.nodes(Judge.PROOF_NODES)),
                count(rules, corner, Long.MAX_VALUE));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 7, 8, 9, 10, 11, 12})
    void everyBoardOnOfferHasATour(int side) {
        assertEquals(1, count(rules(side, side, TourRules.Kind.OPEN), List.of(), 1));
    }

    @Test
    void warnsdorffsRuleCanLeadIntoADeadEnd() {
        TourRules rules = rules(8, 8, TourRules.Kind.OPEN);
        List<Cell> route = Stream.of(("c2 a1 b3 c1 a2 b4 a6 b8 d7 f8 h7 g5 h3 g1 e2 d4 b5 a3 b1 c3 "
                                + "d1 b2 a4 b6 a8 c7 e8 g7 e6 c5 b7 a5 c6 a7 c8 e7 g8 h6 f7 d8")
                        .split(" "))
                .map(rules.grid()::cell)
                .toList();
        for (int stop = 1; stop < route.size(); stop++) {
            List<Cell> before = route.subList(0, stop);
            assertEquals(
                    rules.moves(before).stream()
                            .mapToInt(cell -> rules.exits(before, cell))
                            .min(),
                    OptionalInt.of(rules.exits(before, route.get(stop))));
        }
        assertEquals(-1, rules.outcome(route).orElseThrow().lead(0));
    }

    @ParameterizedTest
    @CsvSource({"4,false,-1", "5,false,1", "4,true,-1", "5,true,1"})
    void aQueenNeedsFiveMovesForNineSquares(int limit, boolean crossing, int lead) {
        SweepRules rules = new SweepRules(Grid.square(3), limit, crossing);
        Budget budget = Budget.nodes(Judge.PROOF_NODES);
        assertEquals(lead, Analyst.withoutShortcuts(rules).lead(rules.start(), 0, budget));
        assertEquals(lead, Analyst.of(rules, Map.of()).orElseThrow().lead(rules.start(), 0, budget));
    }
}
