package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.guess.Candidates;
import igroteka.engine.guess.Clue;
import igroteka.engine.solve.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A position: the chart, with the layouts that fit it, so that a picture can show them without a search. The chart
 * alone decides equality.
 *
 * @param layouts never empty
 * @param complete whether these are all the layouts; where there are too many to list, there is just one example
 */
record Knowledge(Chart chart, Candidates<Layout, Probe, Answer> layouts, boolean complete) {
    private static final int MOST_LISTED = 2_000;
    private static final long NODES_TO_LIST = 60_000;

    /** What follows from a chart, or nothing if no layout fits it. The budget is for finding the first. */
    static Optional<Knowledge> of(Sea sea, Fleet fleet, Chart chart, Budget budget) {
        return LayoutSearch.first(sea, fleet, chart, budget).map(example -> {
            List<Layout> found = new ArrayList<>();
            boolean complete = Budget.attempt(
                            () -> LayoutSearch.visit(sea, fleet, chart, Budget.nodes(NODES_TO_LIST), layout -> {
                                found.add(layout);
                                return found.size() <= MOST_LISTED;
                            }))
                    .orElse(false);
            return new Knowledge(
                    chart, new Candidates<>(Layout::answer, complete ? found : List.of(example)), complete);
        });
    }

    Layout example() {
        return layouts.secrets().get(0);
    }

    /** What is known after each answer that a shot can get, the one that leaves most layouts first. */
    List<Knowledge> outcomes(Sea sea, int square) {
        return listed().split(chart.probe(square)).stream()
                .map(part -> new Knowledge(chart.with(sea, square, part.answer()), part.candidates(), true))
                .toList();
    }

    /** All the layouts, for work that has to give up without them. */
    Candidates<Layout, Probe, Answer> listed() {
        if (!complete) {
            throw new Budget.Exhausted();
        }
        return layouts;
    }

    /** The layouts that have no ship on a square. */
    List<Layout> emptyAt(int square) {
        return listed().after(new Clue<>(chart.probe(square), Answer.MISS)).secrets();
    }

    /** The squares not yet shot at that hold a ship in every layout. */
    Bits safe() {
        return listed().secrets().stream()
                .map(Layout::squares)
                .reduce(Bits::and)
                .orElseThrow()
                .minus(chart.hits());
    }

    /** The squares not yet shot at that hold a ship in some layout. */
    Bits possible() {
        return listed().secrets().stream()
                .map(Layout::squares)
                .reduce(Bits::or)
                .orElseThrow()
                .minus(chart.hits());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Knowledge knowledge && chart.equals(knowledge.chart);
    }

    @Override
    public int hashCode() {
        return chart.hashCode();
    }
}
