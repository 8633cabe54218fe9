package igroteka.games.routes;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The knight takes the king and comes home, never landing on a burning square or on one where it has been. */
final class AttilaRules implements Solved<Raid, Cell>, Solo<Raid, Cell> {
    private static final Outcome HOME_AGAIN = Outcome.solved(Message.of("routes.solved"));

    private final KnightGraph graph;
    private final Grid grid;
    private volatile @Nullable Raid start;

    AttilaRules(KnightGraph graph) {
        this.graph = graph;
        this.grid = graph.grid();
    }

    @Override
    public Raid start() {
        Raid maze = start;
        if (maze == null) {
            maze = Mazes.standard(graph);
            start = maze;
        }
        return maze;
    }

    /** Where the knight can land. */
    Bits exits(Raid raid) {
        return raid.finished() ? Bits.EMPTY : graph.jumps(raid.knight()).minus(raid.closed());
    }

    @Override
    public Optional<Outcome> outcome(Raid raid) {
        if (raid.finished()) {
            return Optional.of(HOME_AGAIN);
        }
        if (!exits(raid).isEmpty()) {
            return Optional.empty();
        }
        String reason = raid.kingFallen()
                ? "routes.shut-in-returning"
                : graph.jumps(raid.knight()).has(raid.home()) ? "routes.shut-in-near-home" : "routes.shut-in";
        return Optional.of(Outcome.failed(Message.of(reason, graph.name(raid.knight()))));
    }

    @Override
    public List<Cell> moves(Raid raid) {
        return grid.cells(exits(raid)).stream()
                .sorted(Comparator.comparingInt(Cell::column))
                .toList();
    }

    @Override
    public Optional<Message> refusal(Raid raid, Cell move) {
        int square = grid.index(move);
        String name = grid.name(move);
        if (square == raid.knight()) {
            return Optional.of(Message.of("routes.already-there", name));
        }
        if (raid.burning().has(square)) {
            return Optional.of(Message.of("routes.burning", name));
        }
        if (raid.trail().has(square)) {
            return Optional.of(Message.of("routes.burnt", name));
        }
        if (!graph.jumps(raid.knight()).has(square)) {
            return Optional.of(Message.of("routes.not-a-jump", graph.name(raid.knight()), name));
        }
        return square == raid.home() && !raid.kingFallen()
                ? Optional.of(Message.of("routes.home-closed", name))
                : Optional.empty();
    }

    @Override
    public Raid play(Raid raid, Cell move) {
        return raid.jump(grid.index(move));
    }

    @Override
    public Optional<Value> value(Raid raid, Budget budget) {
        budget.spend(grid.size().area());
        OptionalInt length = RoundTrip.length(graph, raid);
        return Optional.of(length.isPresent() ? Value.of(1, length.getAsInt()) : Value.of(-1));
    }

    /**
     * Why the raid cannot be finished, or nothing if it can. By Menger's theorem, where the king can be reached both
     * from the knight and from home but not by separate paths, a single square lies on them all.
     */
    Optional<Message> obstacle(Raid raid) {
        if (RoundTrip.length(graph, raid).isPresent()) {
            return Optional.empty();
        }
        Bits free = graph.allBut(raid.burning().or(raid.trail()));
        if (raid.kingFallen()) {
            return Optional.of(Message.of("routes.home-cut-off", graph.name(raid.home())));
        }
        if (!reachesKing(raid, raid.knight(), free)) {
            return Optional.of(Message.of("routes.king-cut-off", graph.name(raid.king())));
        }
        if (!reachesKing(raid, raid.home(), free)) {
            return Optional.of(Message.of("routes.return-cut-off", graph.name(raid.home())));
        }
        return free.without(raid.king()).stream()
                .filter(square -> !reachesKing(raid, raid.knight(), free.without(square))
                        && !reachesKing(raid, raid.home(), free.without(square)))
                .mapToObj(square -> Message.of("routes.bottleneck", graph.name(square)))
                .findFirst();
    }

    private boolean reachesKing(Raid raid, int from, Bits free) {
        return graph.distance(from, raid.king(), free.without(raid.knight()).without(raid.home()))
                .isPresent();
    }
}
