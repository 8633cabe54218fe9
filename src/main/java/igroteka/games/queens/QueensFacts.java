package igroteka.games.queens;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Symmetry;
import igroteka.engine.solve.Budget;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.View;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What can be counted about a placement, with the boards that show it. */
final class QueensFacts {
    /** The gallery holds every board up to 10×10, and the first of a larger one's. */
    private static final int MOST_SHOWN = 724;

    private final Queens game;
    private final Grid grid;
    private final QueensRules rules;

    QueensFacts(Queens game, Grid grid, QueensRules rules) {
        this.game = game;
        this.grid = grid;
        this.rules = rules;
    }

    List<Fact<Bits>> all() {
        List<Fact<Bits>> facts = new ArrayList<>(ofPlacement());
        for (int side = 1; side <= Completions.LARGEST_BOARD; side++) {
            facts.add(ofEmptyBoard("solutions", side));
            facts.add(ofEmptyBoard("distinct", side));
        }
        return facts;
    }

    /** {@code solutions-12} is {@code solutions} on the empty 12×12 board, so that one diagram serves a whole table. */
    private static Fact<Bits> ofEmptyBoard(String name, int side) {
        return new Fact<>(
                name + "-" + side,
                (queens, budget) -> new Queens(side)
                        .facts().stream()
                                .filter(fact -> fact.name().equals(name))
                                .findFirst()
                                .orElseThrow()
                                .finder()
                                .apply(Bits.EMPTY, budget));
    }

    private List<Fact<Bits>> ofPlacement() {
        return List.of(
                new Fact<Bits>(
                                "solutions",
                                (queens, budget) -> Finding.of(
                                        new Completions(grid, queens, budget).count(),
                                        () -> gallery(queens, Integer.MAX_VALUE)))
                        .withGallery(Message.of("queens.gallery")),
                new Fact<>(
                        "distinct",
                        (queens, budget) ->
                                Finding.of(new Completions(grid, queens, budget).families(), () -> gallery(queens, 1))),
                new Fact<>(
                        "placements",
                        (queens, budget) -> Finding.of(
                                new Completions(grid, queens, budget).placements(),
                                Message.of("queens.method-search"))),
                new Fact<>(
                        "placements-to-first",
                        (queens, budget) -> Finding.of(
                                WatchedSearch.from(grid, rules, queens).stream()
                                        .filter(step -> step.move().to().isPresent())
                                        .count(),
                                Message.of("queens.method-search"))),
                new Fact<>(
                        "pairs",
                        (queens, budget) -> Finding.of(pairs(queens).size(), Message.of("queens.method-pairs"))),
                new Fact<>("dead-pairs", this::deadPairs),
                new Fact<>("symmetric", this::symmetric));
    }

    private Finding symmetric(Bits queens, Budget budget) {
        List<Bits> boards = new Completions(grid, queens, budget).symmetric(Integer.MAX_VALUE);
        return Finding.of(
                boards.size(),
                () -> new Evidence(Message.of("queens.method-symmetric"), byFamily(boards, Integer.MAX_VALUE)));
    }

    private Evidence gallery(Bits queens, int mostOfFamily) {
        List<Bits> boards = new Completions(grid, queens, Budget.nodes(Long.MAX_VALUE)).first(MOST_SHOWN + 1);
        return new Evidence(
                Message.of(boards.size() > MOST_SHOWN ? "queens.method-first" : "queens.method-all", MOST_SHOWN),
                byFamily(boards.stream().limit(MOST_SHOWN).toList(), mostOfFamily));
    }

    private List<Evidence.Group> byFamily(List<Bits> boards, int mostOfFamily) {
        Map<Bits, List<Bits>> families = boards.stream()
                .collect(Collectors.groupingBy(
                        board -> Symmetry.canonical(grid, board), LinkedHashMap::new, Collectors.toList()));
        List<Evidence.Group> groups = new ArrayList<>();
        for (List<Bits> family : families.values()) {
            groups.add(new Evidence.Group(
                    Message.of("queens.family", groups.size() + 1, family.size()),
                    family.stream().limit(mostOfFamily).map(this::sample).toList()));
        }
        return groups;
    }

    private Evidence.Sample sample(Bits board) {
        return new Evidence.Sample(
                Message.literal(String.join(" ", game.names(board))),
                () -> game.picture(View.of(board)),
                game.writePosition(board));
    }

    /** Every peaceful placement with two more queens. */
    private List<Bits> pairs(Bits queens) {
        return rules.safe(queens).stream()
                .boxed()
                .flatMap(first -> rules.safe(queens.with(first)).stream()
                        .filter(second -> second > first)
                        .mapToObj(queens.with(first)::with))
                .toList();
    }

    private Finding deadPairs(Bits queens, Budget budget) {
        List<Bits> dead = pairs(queens).stream()
                .filter(pair -> new Completions(grid, pair, budget).first(1).isEmpty())
                .toList();
        return Finding.of(
                dead.size(),
                () -> new Evidence(
                        Message.of("queens.method-pairs"),
                        List.of(new Evidence.Group(
                                Message.of("queens.dead-pairs"),
                                dead.stream().map(this::sample).toList()))));
    }
}
