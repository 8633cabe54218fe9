package igroteka.games.slither;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One player leads a line from dot to dot, and must visit them all. */
final class GuideRules implements Solved<GuideRules.Line, Cell>, Solo<GuideRules.Line, Cell> {
    private static final Outcome WHOLE = Outcome.solved(Message.of("slither.guide-whole"));
    private static final Outcome STUCK = Outcome.failed(Message.of("slither.guide-stuck"));

    /** Only one end grows, so a trail and its reverse are different positions. */
    record Line(Trail trail, List<Cell> head) {
        Line(Trail trail) {
            this(trail, trail.isEmpty() ? List.of() : List.of(trail.last()));
        }
    }

    private final Grid grid;

    GuideRules(Grid grid) {
        this.grid = grid;
    }

    @Override
    public Line start() {
        return new Line(Trail.EMPTY);
    }

    @Override
    public Optional<Outcome> outcome(Line line) {
        if (line.trail().dots().size() == grid.size().area()) {
            return Optional.of(WHOLE);
        }
        return moves(line).isEmpty() ? Optional.of(STUCK) : Optional.empty();
    }

    /** The dot with the fewest ways out comes first. */
    @Override
    public List<Cell> moves(Line line) {
        Trail trail = line.trail();
        return (trail.isEmpty() ? grid.cells() : trail.freeNeighbours(grid, trail.last()))
                .stream()
                        .sorted(Comparator.comparingInt(
                                dot -> trail.freeNeighbours(grid, dot).size()))
                        .toList();
    }

    @Override
    public Optional<Message> refusal(Line line, Cell dot) {
        return line.trail().refusal(grid, dot);
    }

    @Override
    public Line play(Line line, Cell dot) {
        return new Line(line.trail().append(grid, dot));
    }

    @Override
    public Optional<Value> value(Line line, Budget budget) {
        budget.spend(grid.size().area() / 2);
        return obstacle(line.trail()).map(reason -> Value.of(-1));
    }

    /** A plain reason why the line cannot be finished, if there is one. */
    Optional<Message> obstacle(Trail trail) {
        if (trail.isEmpty()) {
            return Optional.empty();
        }
        List<Cell> free = trail.free(grid);
        long alike =
                free.stream().filter(dot -> dot.dark() == trail.last().dark()).count();
        if (alike != free.size() / 2) {
            return Optional.of(Message.of("slither.guide-colours"));
        }
        Set<Cell> reached = new HashSet<>();
        flood(trail, trail.last(), reached);
        if (reached.size() < free.size()) {
            return Optional.of(Message.of("slither.guide-cut-off"));
        }
        List<Cell> blind = free.stream()
                .filter(dot -> trail.freeNeighbours(grid, dot).size() < 2
                        && !grid.neighbours(dot).contains(trail.last()))
                .toList();
        return blind.size() > 1 ? Optional.of(Message.of("slither.guide-blind", grid.names(blind))) : Optional.empty();
    }

    private void flood(Trail trail, Cell from, Set<Cell> reached) {
        for (Cell dot : trail.freeNeighbours(grid, from)) {
            if (reached.add(dot)) {
                flood(trail, dot, reached);
            }
        }
    }
}
