package igroteka.games.go;

import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.opponent.Instinct;
import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Conceding;
import igroteka.engine.solve.Prospect;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Territory scoring with a simple ko and no suicide. A problem is won by taking the target or by making it safe. */
record GoRules(Lattice lattice, Stones start, double komi) implements Conceding<Stones, Move>, Instinct<Stones, Move> {
    private static final int REPETITIONS = 3;

    static Message side(int colour) {
        return Message.of(colour == Stones.BLACK ? "go.black" : "go.white");
    }

    /** A whole number of points, or one with a half, as each language writes it. */
    static Message points(double points) {
        int whole = (int) points;
        return whole == points ? Message.literal(whole) : Message.of("go.half", whole);
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Stones stones) {
        return stones.turn();
    }

    @Override
    public boolean repeats() {
        return true;
    }

    @Override
    public Optional<Outcome> outcome(Stones stones) {
        if (stones.problem().isPresent()) {
            return fate(stones, stones.problem().get());
        }
        if (stones.passes() < Stones.PASSES_TO_END) {
            return Optional.empty();
        }
        double lead = lead(Count.of(lattice, stones));
        int winner = lead > 0 ? Stones.BLACK : Stones.WHITE;
        return Optional.of(
                lead == 0
                        ? Outcome.draw(Message.of("go.level"))
                        : Outcome.win(winner, Message.of("go.won", side(winner), points(Math.abs(lead)))));
    }

    /** How far Black is ahead. */
    double lead(Count count) {
        return count.points(Stones.BLACK) - count.points(Stones.WHITE) - komi;
    }

    private Optional<Outcome> fate(Stones stones, Problem problem) {
        int defender = problem.defender();
        if (!stones.held(defender).has(problem.target())) {
            return Optional.of(Outcome.win(1 - defender, Message.of("go.captured")));
        }
        return Budget.attempt(() -> new Arena(lattice, stones, problem))
                .filter(arena ->
                        arena.safe(arena.nodesOf(stones.held(defender)), arena.nodesOf(stones.held(1 - defender))))
                .map(arena -> Outcome.win(defender, Message.of("go.safe")));
    }

    /** Stones that come round a third time, as in a triple ko, draw the game; so does a problem in which nobody moves. */
    @Override
    public Optional<Outcome> ending(History<Stones, Move> history) {
        Stones now = history.position();
        return outcome(now).or(() -> {
            long times = history.steps().stream()
                    .map(History::position)
                    .filter(then -> then.passes() == 0 && then.turn() == now.turn())
                    .filter(then ->
                            then.black().equals(now.black()) && then.white().equals(now.white()))
                    .count();
            return times < REPETITIONS
                    ? Optional.empty()
                    : Optional.of(Outcome.draw(
                            Message.of(now.problem().isPresent() ? "go.standstill" : "engine.repetition")));
        });
    }

    @Override
    public List<Move> moves(Stones stones) {
        Board board = new Board(lattice, stones);
        IntStream points = stones.problem().map(Problem::region).orElseGet(() -> Bits.below(lattice.points())).stream()
                .filter(point -> board.legal(point) || stones.counting() && stones.occupied(point));
        return Stream.concat(points.mapToObj(Move::new), Stream.of(Move.PASS)).toList();
    }

    @Override
    public Optional<Message> refusal(Stones stones, Move move) {
        int point = move.point();
        if (move.passes() || stones.counting() && stones.occupied(point)) {
            return Optional.empty();
        }
        if (stones.occupied(point)) {
            return Optional.of(Message.of("go.taken", lattice.name(point)));
        }
        if (stones.problem().filter(problem -> !problem.region().has(point)).isPresent()) {
            return Optional.of(Message.of("go.outside", lattice.name(point)));
        }
        return new Board(lattice, stones).legal(point)
                ? Optional.empty()
                : Optional.of(Message.of(point == stones.ko() ? "go.ko" : "go.suicide", lattice.name(point)));
    }

    /** A stone played during the count settles a dispute: the marks are wiped and the game goes on. */
    @Override
    public Stones play(Stones stones, Move move) {
        if (move.passes()) {
            return stones.passed();
        }
        if (stones.occupied(move.point())) {
            Bits chain = lattice.chain(stones, move.point());
            return stones.withDead(
                    stones.dead().hasAll(chain)
                            ? stones.dead().minus(chain)
                            : stones.dead().or(chain));
        }
        Board board = new Board(lattice, stones);
        int taken = board.play(move.point());
        return new Stones(
                board.held(Stones.BLACK),
                board.held(Stones.WHITE),
                board.turn(),
                board.ko(),
                0,
                stones.prisoners().plus(stones.turn(), stones.problem().isPresent() ? 0 : taken),
                Bits.EMPTY,
                stones.problem());
    }

    /** A whole game is beyond any search. */
    @Override
    public Optional<Prospect<Move>> prospect(Stones stones, Aim aim, int moves, Budget budget) {
        if (stones.problem().isEmpty() || !(aim instanceof Aim.Lead)) {
            throw new Budget.Exhausted();
        }
        if (moves != Aim.UNLIMITED) {
            budget.spend(lattice.points());
            return Optional.empty();
        }
        Fight fight = new Fight(lattice, stones, aim.defensive() ? 1 - aim.side() : aim.side(), budget);
        return Optional.of(new Prospect<>(fight.proved() != aim.defensive(), OptionalInt.empty(), fight.decisive()));
    }

    private boolean reaches(Stones stones, Aim aim, Budget budget) {
        return prospect(stones, aim, Aim.UNLIMITED, budget).orElseThrow().reachable();
    }

    @Override
    public Optional<Move> threat(Stones stones, Aim aim, Budget budget) {
        return moves(stones).stream()
                .filter(move -> !move.passes() && !reaches(play(stones, move).passed(), aim, budget))
                .findFirst();
    }

    @Override
    public Optional<Move> choose(Stones stones, Level level, RandomGenerator random, Budget budget) {
        if (stones.problem().isEmpty()) {
            return Optional.of(new Player(this, stones, random).choose(level, budget));
        }
        return Budget.attempt(() -> inProblem(stones, budget))
                .flatMap(move -> move)
                .or(() -> Optional.of(new Player(this, stones, random).offhand()));
    }

    /** Wins if it can, or else holds the draw, or else makes threats while it has any. */
    private Optional<Move> inProblem(Stones stones, Budget budget) {
        for (int lead = 1; lead >= 0; lead--) {
            Prospect<Move> prospect = prospect(stones, new Aim.Lead(stones.turn(), lead), Aim.UNLIMITED, budget)
                    .orElseThrow();
            if (prospect.reachable()) {
                return prospect.move();
            }
        }
        return threat(stones, Aim.win(1 - stones.turn()), budget);
    }
}
