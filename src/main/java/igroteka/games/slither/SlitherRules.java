package igroteka.games.slither;

import igroteka.engine.Outcome;
import igroteka.engine.geometry.Grid;
import igroteka.engine.opponent.Instinct;
import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Matching;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * A segment to any dot of the path would close it, so it is illegal, and the player with no move loses.
 *
 * <p>With no useful end (see {@link Matching}) the mover loses: every dot within reach has a partner, and going on to
 * that partner again leaves no useful end. With one useful end, the move to its own partner leaves none.
 */
final class SlitherRules implements Solved<Trail, Segment>, Instinct<Trail, Segment> {
    private static final List<Outcome> STUCK = List.of(
            Outcome.win(1, Message.of("slither.first-stuck")), Outcome.win(0, Message.of("slither.second-stuck")));

    private final Grid grid;

    SlitherRules(Grid grid) {
        this.grid = grid;
    }

    @Override
    public Trail start() {
        return Trail.EMPTY;
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Trail trail) {
        return trail.isEmpty() ? 0 : (trail.dots().size() - 1) % 2;
    }

    @Override
    public Optional<Outcome> outcome(Trail trail) {
        boolean stuck = !trail.isEmpty()
                && trail.ends().stream()
                        .allMatch(end -> trail.freeNeighbours(grid, end).isEmpty());
        return stuck ? Optional.of(STUCK.get(mover(trail))) : Optional.empty();
    }

    @Override
    public List<Segment> moves(Trail trail) {
        if (trail.isEmpty()) {
            return Segment.all(grid);
        }
        return trail.ends().stream()
                .flatMap(end -> trail.freeNeighbours(grid, end).stream().map(dot -> new Segment(end, dot)))
                .toList();
    }

    @Override
    public Optional<Message> refusal(Trail trail, Segment move) {
        if (!grid.neighbours(move.one()).contains(move.other())) {
            return Optional.of(Message.of("slither.not-neighbours", grid.name(move.one()), grid.name(move.other())));
        }
        if (trail.isEmpty()) {
            return Optional.empty();
        }
        if (trail.has(grid, move.one()) && trail.has(grid, move.other())) {
            return Optional.of(
                    Segment.along(trail.dots()).contains(move)
                            ? Message.of("slither.drawn", move.name(grid))
                            : Message.of("slither.closes", move.name(grid)));
        }
        return trail.ends().stream().anyMatch(move::touches)
                ? Optional.empty()
                : Optional.of(
                        Message.of("slither.not-an-end", grid.name(trail.dots().get(0)), grid.name(trail.last())));
    }

    @Override
    public Trail play(Trail trail, Segment move) {
        if (trail.isEmpty()) {
            return trail.append(grid, move.one()).append(grid, move.other());
        }
        return move.touches(trail.last())
                ? trail.append(grid, move.opposite(trail.last()))
                : trail.prepend(grid, move.opposite(trail.dots().get(0)));
    }

    /** Silent where both ends are useful and no move leaves none, and at the start of an odd grid. */
    @Override
    public Optional<Value> value(Trail trail, Budget budget) {
        int useful = usefulEnds(trail, budget);
        if (useful == 0 && !trail.isEmpty()) {
            return Optional.of(Value.of(-1));
        }
        return useful == 1 || !sureWins(trail, budget).isEmpty() ? Optional.of(Value.of(1)) : Optional.empty();
    }

    /** The moves that leave no useful end. */
    List<Segment> sureWins(Trail trail, Budget budget) {
        return moves(trail).stream()
                .filter(move -> usefulEnds(play(trail, move), budget) == 0)
                .toList();
    }

    private int usefulEnds(Trail trail, Budget budget) {
        budget.spend(grid.size().area() / 2);
        return new Matching(grid, trail.taken()).useful(trail.ends()).size();
    }

    /** A sure win is taken at once: on a large grid the search could spend all its time on the other moves. */
    @Override
    public Optional<Segment> choose(Trail trail, Level level, RandomGenerator random, Budget budget) {
        if (level != Level.HARD) {
            return Optional.empty();
        }
        List<Segment> wins = sureWins(trail, Budget.nodes(Long.MAX_VALUE));
        return wins.stream()
                .filter(move -> outcome(play(trail, move)).isPresent())
                .findFirst()
                .or(() -> wins.isEmpty() ? Optional.empty() : Optional.of(wins.get(random.nextInt(wins.size()))));
    }
}
