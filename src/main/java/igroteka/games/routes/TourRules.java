package igroteka.games.routes;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Symmetry;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The knight visits every square once. A position is its route so far, and the first move puts it on the board. */
record TourRules(KnightGraph graph, TourRules.Kind kind) implements Shortcut<List<Cell>, Cell>, Solo<List<Cell>, Cell> {
    enum Kind {
        OPEN,
        /** The last square is a jump from the first. */
        CLOSED,
        /** The lower half is toured so that it joins its own half turn in a ring. */
        HALVES
    }

    Grid grid() {
        return graph.grid();
    }

    Bits unvisited(List<Cell> route) {
        return Bits.below(grid().size().area() / (kind == Kind.HALVES ? 2 : 1)).minus(grid().bits(route));
    }

    /** The square that must be a jump from the last, if there is one. */
    Optional<Cell> finish(List<Cell> route) {
        return route.stream()
                .findFirst()
                .filter(first -> kind != Kind.OPEN)
                .map(first -> kind == Kind.CLOSED ? first : Symmetry.HALF_TURN.image(grid(), first));
    }

    private Bits endings(List<Cell> route) {
        return finish(route).map(cell -> graph.jumps(grid().index(cell))).orElse(graph.allBut(Bits.EMPTY));
    }

    private int knight(List<Cell> route) {
        return grid().index(route.get(route.size() - 1));
    }

    /** Warnsdorff's count: the jumps from a square to those not yet visited. */
    int exits(List<Cell> route, Cell cell) {
        return graph.jumps(grid().index(cell)).and(unvisited(route)).size();
    }

    @Override
    public List<Cell> start() {
        return List.of();
    }

    @Override
    public Optional<Outcome> outcome(List<Cell> route) {
        if (!moves(route).isEmpty()) {
            return Optional.empty();
        }
        int left = unvisited(route).size();
        if (left > 0) {
            return Optional.of(Outcome.failed(Message.of("tours.stuck", graph.name(knight(route)), left)));
        }
        return Optional.of(
                endings(route).has(knight(route))
                        ? Outcome.solved(Message.of(kind == Kind.OPEN ? "tours.solved" : "tours.solved-ring"))
                        : Outcome.failed(Message.of(
                                "tours.not-closed", grid().name(finish(route).orElseThrow()))));
    }

    @Override
    public List<Cell> moves(List<Cell> route) {
        Bits unvisited = unvisited(route);
        return grid().cells(route.isEmpty() ? unvisited : unvisited.and(graph.jumps(knight(route))));
    }

    @Override
    public Optional<Message> refusal(List<Cell> route, Cell cell) {
        if (moves(route).contains(cell)) {
            return Optional.empty();
        }
        if (route.contains(cell)) {
            return Optional.of(Message.of("tours.visited", grid().name(cell)));
        }
        return Optional.of(
                unvisited(route).has(grid().index(cell))
                        ? Message.of("routes.not-a-jump", graph.name(knight(route)), grid().name(cell))
                        : Message.of("tours.lower-half"));
    }

    @Override
    public List<Cell> play(List<Cell> route, Cell cell) {
        return Stream.concat(route.stream(), Stream.of(cell)).toList();
    }

    /** A knight changes colour at every jump, which fixes how many squares of each it can still visit. */
    private boolean coloursAgree(List<Cell> route) {
        List<Cell> left = grid().cells(unvisited(route));
        boolean dark = route.get(route.size() - 1).dark();
        boolean endsOnDark = dark == (left.size() % 2 == 0);
        return left.stream().filter(cell -> cell.dark() == dark).count() == left.size() / 2
                && finish(route).filter(cell -> cell.dark() == endsOnDark).isEmpty();
    }

    /** Counts the tours that begin with a route, as far as {@code enough}, and shows each to the visitor. */
    long tours(List<Cell> route, long enough, Budget budget, Consumer<List<Cell>> visitor) {
        LongAdder found = new LongAdder();
        if (route.isEmpty()) {
            for (Cell first : moves(route)) {
                found.add(found.sum() < enough ? tours(List.of(first), enough - found.sum(), budget, visitor) : 0);
            }
        } else if (coloursAgree(route)) {
            new TourSearch(graph, unvisited(route), endings(route), budget).visit(knight(route), rest -> {
                visitor.accept(Stream.concat(route.stream(), IntStream.of(rest).mapToObj(grid()::cell))
                        .toList());
                found.increment();
                return found.sum() < enough;
            });
        }
        return found.sum();
    }

    @Override
    public Optional<Prospect<Cell>> prospect(List<Cell> route, Aim aim, int moves, Budget budget) {
        int left = unvisited(route).size();
        List<Cell> tour = new ArrayList<>();
        return Optional.of(
                left <= moves && tours(route, 1, budget, tour::addAll) > 0
                        ? Prospect.<Cell>in(left).by(tour.get(route.size()))
                        : Prospect.of(false));
    }
}
