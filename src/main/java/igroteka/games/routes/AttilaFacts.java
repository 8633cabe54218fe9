package igroteka.games.routes;

import igroteka.engine.History;
import igroteka.engine.geometry.Cell;
import igroteka.engine.solve.Budget;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.View;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What can be counted about a maze, with the routes that show it. */
final class AttilaFacts {
    private static final int MOST_SHOWN = 200;

    private final Attila game;
    private final KnightGraph graph;

    AttilaFacts(Attila game, KnightGraph graph) {
        this.game = game;
        this.graph = graph;
    }

    List<Fact<Raid>> all() {
        return List.of(
                routes("solutions", false, (start, way) -> way.position().finished()),
                routes("dead-ends", false, (start, way) -> !way.position().finished()),
                routes("ways-to-king", true, (start, way) -> way.position().kingFallen()),
                routes("traps", true, (start, way) -> trapped(way.position())),
                routes("shortest-ways-to-king", true, this::shortestToKing),
                routes("shortest-traps", true, (start, way) -> trapped(way.position()) && shortestToKing(start, way)),
                measure(
                        "distance-to-king",
                        raid -> distanceToKing(raid).map(String::valueOf).orElse("none")),
                measure(
                        "squares",
                        raid -> String.valueOf(graph.allBut(raid.burning()).size())),
                measure(
                        "edges",
                        raid -> String.valueOf(
                                graph.edges(graph.allBut(raid.burning())).size())));
    }

    private boolean trapped(Raid raid) {
        return raid.kingFallen() && RoundTrip.length(graph, raid).isEmpty();
    }

    private Optional<Integer> distanceToKing(Raid raid) {
        return graph.distance(raid.knight(), raid.king(), graph.allBut(raid.closed())).stream()
                .boxed()
                .findFirst();
    }

    private boolean shortestToKing(Raid start, History<Raid, Cell> way) {
        return way.position().kingFallen() && distanceToKing(start).equals(Optional.of(way.plies()));
    }

    /** Counts the wanted ones among the attempts that go on to the very end, or only as far as the king. */
    private Fact<Raid> routes(String name, boolean untilKing, BiPredicate<Raid, History<Raid, Cell>> wanted) {
        return new Fact<>(name, (raid, budget) -> {
            LongAdder count = new LongAdder();
            List<History<Raid, Cell>> shown = new ArrayList<>();
            ride(History.from(raid), untilKing, budget, way -> {
                if (wanted.test(raid, way)) {
                    count.increment();
                    if (shown.size() < MOST_SHOWN) {
                        shown.add(way);
                    }
                }
            });
            Message method =
                    Message.of(count.sum() > MOST_SHOWN ? "routes.method-first" : "routes.method-all", MOST_SHOWN);
            return Finding.of(count.sum(), () -> new Evidence(method, byLength(shown)));
        });
    }

    private void ride(
            History<Raid, Cell> way, boolean untilKing, Budget budget, Consumer<History<Raid, Cell>> visitor) {
        budget.spend();
        List<Cell> moves = game.rules().moves(way.position());
        if (moves.isEmpty() || (untilKing && way.position().kingFallen())) {
            visitor.accept(way);
        } else {
            moves.forEach(move -> ride(way.then(game.rules(), move), untilKing, budget, visitor));
        }
    }

    private List<Evidence.Group> byLength(List<History<Raid, Cell>> ways) {
        return ways.stream()
                .collect(Collectors.groupingBy(History::plies, TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> new Evidence.Group(
                        Message.of(
                                "routes.length",
                                group.getKey(),
                                group.getValue().size()),
                        group.getValue().stream()
                                .map(way -> sample(Message.literal(game.solution(way)), way, Set.of()))
                                .toList()))
                .toList();
    }

    /** A number that can be read off the graph, which is then its evidence. */
    private Fact<Raid> measure(String name, Function<Raid, String> value) {
        return new Fact<>(
                name,
                (raid, budget) -> Finding.of(
                        value.apply(raid),
                        () -> new Evidence(
                                Message.of("routes.method-graph"),
                                List.of(new Evidence.Group(
                                        Message.of("routes.graph"),
                                        game.overlays().stream()
                                                .map(overlay -> sample(
                                                        overlay.label(), History.from(raid), Set.of(overlay.name())))
                                                .toList())))));
    }

    private Evidence.Sample sample(Message caption, History<Raid, Cell> way, Set<String> overlays) {
        return new Evidence.Sample(
                caption,
                () -> game.picture(new View<>(way, 0, List.of(), overlays)),
                way.position().finished() ? game.solution(way) : "");
    }
}
