package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Symmetry;
import igroteka.engine.solve.Budget;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.GridLayout;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** What can be counted about a position, with the layouts that show it. */
final class SeaBattleFacts {
    private static final int MOST_SHOWN = 400;

    private final Sea sea;
    private final Fleet fleet;
    private final Optional<Scene> scene;

    SeaBattleFacts(Sea sea, Fleet fleet, Optional<Scene> scene) {
        this.sea = sea;
        this.fleet = fleet;
        this.scene = scene;
    }

    List<Fact<Knowledge>> all() {
        List<Fact<Knowledge>> facts = new ArrayList<>();
        facts.add(new Fact<>("solutions", (known, budget) -> layouts(sea, fleet, known.chart(), budget)));
        facts.add(new Fact<>("distinct", (known, budget) -> distinct(known)));
        facts.add(new Fact<>("safe", (known, budget) -> safe(known)));
        facts.add(new Fact<>(
                "misses",
                (known, budget) -> Finding.of(
                        new Gunnery(sea, budget)
                                .fewestMisses(known, sea.all().size())
                                .orElseThrow(),
                        Message.of("seabattle.method-misses"))));
        facts.add(new Fact<>("shots-to-know", (known, budget) -> {
            OptionalInt shots = new Gunnery(sea, budget).shotsToKnow(known);
            return Finding.of(
                    shots.isPresent() ? String.valueOf(shots.getAsInt()) : "never",
                    Message.of("seabattle.method-know"));
        }));
        facts.add(new Fact<>("annex-area", (known, budget) -> annexArea(known)));
        sea.all().stream()
                .forEach(square ->
                        facts.add(new Fact<>("empty-" + sea.name(square), (known, budget) -> empty(known, square))));
        scene.ifPresent(boards -> {
            facts.add(wholeBoard(
                    "own-layouts", boards.own(), Fleet.of(boards.own().ships())));
            facts.add(wholeBoard(
                    "enemy-layouts",
                    boards.enemy(),
                    Fleet.of(boards.enemy().ships()).and(fleet)));
        });
        return facts;
    }

    private static Fact<Knowledge> wholeBoard(String name, WholeBoard board, Fleet whole) {
        return new Fact<>(name, (known, budget) -> layouts(board.sea(), whole, board.chart(), budget));
    }

    private static Finding layouts(Sea sea, Fleet fleet, Chart chart, Budget budget) {
        long count = LayoutSearch.count(sea, fleet, chart, budget);
        return Finding.of(count, () -> {
            List<Layout> shown = new ArrayList<>();
            LayoutSearch.visit(sea, fleet, chart, Budget.nodes(Long.MAX_VALUE), layout -> {
                shown.add(layout);
                return shown.size() < MOST_SHOWN;
            });
            return count > MOST_SHOWN
                    ? new Evidence(
                            Message.of("seabattle.method-first", MOST_SHOWN),
                            List.of(group(sea, Message.of("seabattle.layouts"), shown, Bits.EMPTY)))
                    : gallery(sea, families(sea, shown), MOST_SHOWN);
        });
    }

    private static List<List<Layout>> families(Sea sea, List<Layout> layouts) {
        Map<Bits, List<Layout>> families = layouts.stream()
                .collect(Collectors.groupingBy(
                        layout -> Symmetry.canonical(sea.grid(), layout.squares()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return List.copyOf(families.values());
    }

    private static Evidence gallery(Sea sea, List<List<Layout>> families, int mostOfFamily) {
        List<Evidence.Group> groups = new ArrayList<>();
        for (List<Layout> family : families) {
            Message title = Message.of("seabattle.family", groups.size() + 1, family.size());
            groups.add(group(sea, title, family.stream().limit(mostOfFamily).toList(), Bits.EMPTY));
        }
        return new Evidence(Message.of("seabattle.method-all"), groups);
    }

    private static Evidence.Group group(Sea sea, Message title, List<Layout> layouts, Bits marked) {
        return new Evidence.Group(
                title,
                layouts.stream()
                        .limit(MOST_SHOWN)
                        .map(layout -> new Evidence.Sample(
                                caption(sea, layout), () -> Sheet.thumbnail(sea, layout, marked), ""))
                        .toList());
    }

    private static Message caption(Sea sea, Layout layout) {
        return Message.literal(layout.ships().stream().map(sea::name).collect(Collectors.joining(" ")));
    }

    private Finding distinct(Knowledge known) {
        List<List<Layout>> families = families(sea, known.listed().secrets());
        return Finding.of(families.size(), () -> gallery(sea, families, 1));
    }

    private Finding safe(Knowledge known) {
        Bits safe = known.safe();
        return Finding.of(
                safe.stream().mapToObj(sea::name).toList(),
                () -> new Evidence(
                        Message.of("seabattle.method-safe"),
                        List.of(group(
                                sea,
                                Message.of("seabattle.layouts"),
                                known.listed().secrets(),
                                safe))));
    }

    private Finding empty(Knowledge known, int square) {
        List<Layout> layouts = known.emptyAt(square);
        return Finding.of(
                layouts.size(),
                () -> new Evidence(
                        Message.of("seabattle.method-empty", sea.name(square)),
                        List.of(group(
                                sea,
                                Message.of("seabattle.empty-at", sea.name(square)),
                                layouts,
                                Bits.EMPTY.with(square)))));
    }

    private Finding annexArea(Knowledge known) {
        return Finding.of(
                fleet.annexArea(),
                () -> new Evidence(
                        Message.of("seabattle.method-annexes"),
                        List.of(new Evidence.Group(
                                Message.of("seabattle.annexes"),
                                families(sea, known.layouts().secrets()).stream()
                                        .limit(MOST_SHOWN)
                                        .map(family -> family.get(0))
                                        .map(layout -> new Evidence.Sample(
                                                caption(sea, layout), () -> withAnnexes(layout), ""))
                                        .toList()))));
    }

    private Picture withAnnexes(Layout layout) {
        Sheet sheet = new Sheet(
                        sea,
                        Point.ORIGIN,
                        new Sketch(new GridLayout(sea.grid()).board().grown(0.6)))
                .paper();
        sheet.annexes(layout.ships());
        layout.ships().forEach(sheet::ship);
        return sheet.sketch().finish();
    }
}
