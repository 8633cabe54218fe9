package igroteka.engine.opponent;

import igroteka.engine.Concealed;
import igroteka.engine.Evaluated;
import igroteka.engine.Guessing;
import igroteka.engine.Listed;
import igroteka.engine.Rules;
import igroteka.engine.Scored;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chooses the computer's moves. It belongs to one thread at a time. */
public final class Opponent<P, M> {
    /** The most that the proof or the search gets. */
    private static final Duration THINKING = Duration.ofMillis(400);

    /** What the two get together, so that a reply is on the board within a second of the reader's move. */
    private static final Duration WHOLE_MOVE = Duration.ofMillis(650);

    /** What the search is left with however long the proof, or the listing of moves, has overrun. */
    private static final Duration HURRIED = Duration.ofMillis(100);

    private static final int MEDIUM_DEPTH = 2;
    private static final long MEDIUM_PLAYOUT_NODES = 3_000;

    private final Rules<P, M> rules;
    private final Optional<Analyst<P, M>> analyst;
    private final Random random;
    /** Makes a budget, given how long the move has taken so far. */
    private final Function<Duration, Budget> budgets;

    private long began;

    /** An opponent that thinks by the clock. */
    public Opponent(Rules<P, M> rules, Random random) {
        this(rules, random, Opponent::timeLeft);
    }

    /** Given budgets of nodes and a seeded random, it plays the same on every machine. */
    public Opponent(Rules<P, M> rules, Random random, Supplier<Budget> budgets) {
        this(rules, random, spent -> budgets.get());
    }

    private Opponent(Rules<P, M> rules, Random random, Function<Duration, Budget> budgets) {
        this.rules = rules;
        this.analyst = Analyst.of(rules, Map.of());
        this.random = random;
        this.budgets = budgets;
    }

    private static Budget timeLeft(Duration spent) {
        Duration left = WHOLE_MOVE.minus(spent);
        return Budget.time(Collections.max(List.of(HURRIED, Collections.min(List.of(THINKING, left)))));
    }

    private Budget budget() {
        return budgets.apply(Duration.ofNanos(System.nanoTime() - began));
    }

    /** Whether the computer can play under these rules at all. */
    public static boolean canPlay(Rules<?, ?> rules) {
        return rules instanceof Instinct || rules instanceof Listed;
    }

    /** A move in an unfinished game. */
    public M move(P position, Level level) {
        began = System.nanoTime();
        P view = Concealed.view(rules, position, rules.mover(position));
        Optional<M> instinct =
                rules instanceof Instinct<P, M> own ? own.choose(view, level, random, budget()) : Optional.empty();
        return instinct.orElseGet(() -> search((Listed<P, M>) rules, view, level));
    }

    private M search(Listed<P, M> listed, P position, Level level) {
        List<M> moves = new ArrayList<>(
                listed instanceof Evaluated<P, M> evaluated ? evaluated.candidates(position) : listed.moves(position));
        Collections.shuffle(moves, random);
        if (moves.size() == 1 || analyst.isEmpty() || rules instanceof Guessing) {
            return moves.get(0);
        }
        Optional<M> winning = moves.stream()
                .filter(move -> immediateLead(position, move) > 0)
                .max(Comparator.comparingInt(move -> immediateLead(position, move)));
        if (winning.isPresent() && !(rules instanceof Scored)) {
            return winning.get();
        }
        return switch (level) {
            case EASY ->
                moves.stream()
                        .filter(move -> immediateLead(position, move) >= 0)
                        .findFirst()
                        .orElse(moves.get(0));
            case MEDIUM ->
                estimate(
                        listed,
                        position,
                        moves,
                        MEDIUM_DEPTH,
                        budget().part(listed instanceof Evaluated ? Long.MAX_VALUE : MEDIUM_PLAYOUT_NODES));
            case HARD ->
                listed instanceof Evaluated<P, M> evaluated && evaluated.farFromEnd(position)
                        ? estimate(listed, position, moves, Aim.UNLIMITED, budget())
                        : best(listed, position, moves);
        };
    }

    private int immediateLead(P position, M move) {
        return rules.outcome(rules.play(position, move))
                .map(outcome -> outcome.lead(rules.mover(position)))
                .orElse(0);
    }

    /** A proved best move if there is one; otherwise the likeliest of those that are not proved to lose. */
    private M best(Listed<P, M> listed, P position, List<M> moves) {
        Budget budget = budget();
        // One good move is far cheaper to prove than the value of every move, so it is made sure of first.
        Optional<M> sure = rules instanceof Scored
                ? Optional.empty()
                : Budget.attempt(() -> sureMove(position, budget)).flatMap(Function.identity());
        Map<M, Value> values = analyst.orElseThrow().values(position, budget);
        List<M> decided = new ArrayList<>(values.keySet());
        Collections.shuffle(decided, random);
        Optional<M> best =
                decided.stream().max(Comparator.comparing(move -> values.getOrDefault(move, Value.of(0)), Value.ORDER));
        List<M> hopeful = moves.stream()
                .filter(move -> values.getOrDefault(move, Value.of(0)).lead() >= 0)
                .toList();
        boolean won = values.values().stream().anyMatch(value -> value.lead() > 0);
        if (sure.isPresent() && !won && !values.containsKey(sure.get())) {
            return sure.get();
        }
        if (won || sure.isPresent() || hopeful.isEmpty() || values.keySet().containsAll(moves)) {
            return best.orElseThrow();
        }
        return estimate(listed, position, hopeful, Aim.UNLIMITED, budget());
    }

    /** A move that wins or, if none does, one that draws; nothing if the solver names none. */
    private Optional<M> sureMove(P position, Budget budget) {
        return Stream.of(1, 0)
                .map(lead -> analyst.orElseThrow()
                        .prospect(position, new Aim.Lead(rules.mover(position), lead), Aim.UNLIMITED, budget))
                .filter(Prospect::reachable)
                .findFirst()
                .flatMap(Prospect::move);
    }

    private M estimate(Listed<P, M> listed, P position, List<M> moves, int depth, Budget budget) {
        return listed instanceof Evaluated<P, M> evaluated
                ? new AlphaBeta<>(evaluated, budget).best(position, moves, depth)
                : new MonteCarlo<>(listed, random, budget).best(position, moves);
    }
}
