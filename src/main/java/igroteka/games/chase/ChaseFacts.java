package igroteka.games.chase;

import igroteka.engine.History;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Value;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.View;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the retrograde analysis says about whole classes of positions. A fact takes the number of cats from its
 * diagram, and the mouse is to move: twice, if the diagram's mouse has a double step.
 */
final class ChaseFacts {
    /** A longer group of a gallery is thinned out evenly. */
    private static final int MOST_IN_GROUP = 100;

    private final ChaseRules rules;
    private final Grid grid;

    /** A position with its value for the mouse. */
    private record Case(Chase chase, Value value) {
        boolean caught() {
            return value.lead() < 0;
        }

        boolean escapes() {
            return value.lead() > 0;
        }

        int plies() {
            return value.plies().orElse(0);
        }
    }

    /** The positions that a fact about a diagram looks through. */
    private interface Scope {
        Stream<Chase> positions(Chase diagram);
    }

    ChaseFacts(ChaseRules rules) {
        this.rules = rules;
        this.grid = rules.grid();
    }

    List<Fact<Chase>> all() {
        Scope here = diagram -> placements(diagram, diagram.mouse());
        Scope everywhere = diagram -> innerSquares().stream().flatMap(mouse -> placements(diagram, mouse));
        return List.of(
                count("placements", here, any -> true),
                count("winning-placements", here, Case::caught),
                count("all-placements", everywhere, any -> true),
                count("all-winning-placements", everywhere, Case::caught),
                count("positions", this::positions, any -> true),
                count("escapes", this::positions, Case::escapes),
                count(
                        "free-runs",
                        this::positions,
                        one -> !Quarter.free(one.chase).isEmpty()),
                count("catches", this::positions, Case::caught),
                count("pincers", this::positions, one -> one.chase.pincered()),
                count("catches-without-pincer", this::positions, one -> one.caught() && !one.chase.pincered()),
                longest("longest-escape", Case::escapes),
                longest("longest-catch", Case::caught));
    }

    private List<Cell> innerSquares() {
        return grid.cells().stream().filter(cell -> !grid.onEdge(cell)).toList();
    }

    private Turn firstTurn(Chase diagram) {
        return diagram.turn().mouseMoves() ? diagram.turn() : rules.opening();
    }

    private Stream<Chase> placements(Chase diagram, Cell mouse) {
        return ChaseMove.choices(rules.seats(mouse), rules.catsIn(diagram), false).stream()
                .map(cats -> new Chase(mouse, cats.squares(), firstTurn(diagram)));
    }

    /** The mouse on any inner square and the cats on any others, shared or not. */
    private Stream<Chase> positions(Chase diagram) {
        List<ChaseMove> lineUps = ChaseMove.choices(grid.cells(), rules.catsIn(diagram), true);
        return innerSquares().stream()
                .flatMap(mouse -> lineUps.stream()
                        .filter(cats -> !cats.squares().contains(mouse))
                        .map(cats -> new Chase(mouse, cats.squares(), firstTurn(diagram))));
    }

    private Stream<Case> cases(Scope scope, Chase diagram, Budget budget) {
        ChaseTable table = ChaseTable.of(grid, rules.catsIn(diagram));
        return scope.positions(diagram).map(chase -> {
            budget.spend();
            return new Case(chase, table.forMouse(chase));
        });
    }

    private Fact<Chase> count(String name, Scope scope, Predicate<Case> wanted) {
        return new Fact<>(
                name,
                (diagram, budget) -> Finding.of(
                        cases(scope, diagram, budget).filter(wanted).count(), () -> gallery(scope, diagram, wanted)));
    }

    private Fact<Chase> longest(String name, Predicate<Case> wanted) {
        return new Fact<>(name, (diagram, budget) -> {
            int plies = cases(this::positions, diagram, budget)
                    .filter(wanted)
                    .mapToInt(Case::plies)
                    .max()
                    .orElse(0);
            return Finding.of(plies, () -> gallery(this::positions, diagram, wanted.and(one -> one.plies() == plies)));
        });
    }

    /** The positions in groups of one value, the cats' quickest wins first. */
    private Evidence gallery(Scope scope, Chase diagram, Predicate<Case> wanted) {
        Map<Value, Shelf> shelves = new TreeMap<>(Value.ORDER);
        cases(scope, diagram, Budget.nodes(Long.MAX_VALUE))
                .filter(wanted)
                .forEach(one ->
                        shelves.computeIfAbsent(one.value, value -> new Shelf()).add(one.chase));
        return new Evidence(
                Message.of("chase.method", MOST_IN_GROUP),
                shelves.entrySet().stream()
                        .map(shelf -> group(shelf.getKey(), shelf.getValue()))
                        .toList());
    }

    private Evidence.Group group(Value value, Shelf shelf) {
        return new Evidence.Group(
                Message.of(
                        "chase.group-" + value.result(),
                        shelf.count,
                        value.plies().orElse(0)),
                shelf.kept.stream().map(this::sample).toList());
    }

    private Evidence.Sample sample(Chase chase) {
        View<Chase, ChaseMove> view =
                new View<>(History.from(chase), 0, List.of(), Set.of(ChasePicture.QUARTERS.name()));
        return new Evidence.Sample(
                Message.of("chase.sample", grid.name(chase.mouse()), grid.names(chase.cats())),
                () -> new ChasePicture(rules, view).draw(),
                "");
    }

    /** Counts positions and keeps an even sample of them, dropping every other one whenever it overflows. */
    private static final class Shelf {
        private List<Chase> kept = new ArrayList<>();
        private int count;
        private int stride = 1;

        void add(Chase chase) {
            if (count++ % stride == 0) {
                kept.add(chase);
            }
            if (kept.size() > MOST_IN_GROUP) {
                List<Chase> all = kept;
                kept = new ArrayList<>();
                for (int i = 0; i < all.size(); i += 2) {
                    kept.add(all.get(i));
                }
                stride *= 2;
            }
        }
    }
}
