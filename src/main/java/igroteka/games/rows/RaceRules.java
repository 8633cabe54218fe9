package igroteka.games.rows;

import igroteka.engine.Evaluated;
import igroteka.engine.geometry.Bits;
import igroteka.engine.opponent.Instinct;
import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The plain game, in which each player hurries to a row of their own: solved on a small board, judged on a large one. */
final class RaceRules extends RowRules implements Shortcut<Marks, Move>, Evaluated<Marks, Move>, Instinct<Marks, Move> {
    private static final int CANDIDATES = 10;
    private static final int LONGEST_RUN = 6;
    private static final long NODES_FOR_LENGTH = 6_000;

    /** A win in two moves is always a run of threats, so a shortest run of up to three is a shortest win. */
    private static final int EXACT_RUN = 3;

    RaceRules(Board board, Marks start) {
        super(board, start, Row.WINS, false);
    }

    @Override
    public List<Move> moves(Marks marks) {
        return new Tally(board, marks).ranked(board.cells());
    }

    @Override
    public int evaluate(Marks marks) {
        return new Tally(board, marks).advantage();
    }

    @Override
    public List<Move> candidates(Marks marks) {
        Tally tally = new Tally(board, marks);
        Sign own = Sign.of(marks.mover());
        Bits wins = tally.lacking(own, 1);
        Bits forced = wins.isEmpty() ? tally.lacking(own.other(), 1) : wins;
        return forced.isEmpty() ? tally.ranked(CANDIDATES) : List.of(new Move(forced.next(0), own));
    }

    /** The candidates never miss a block, which would be too much for the easy level. */
    @Override
    public Optional<Move> choose(Marks marks, Level level, RandomGenerator random, Budget budget) {
        if (level != Level.EASY
                || board.completions(marks, Sign.of(marks.mover())).findAny().isPresent()) {
            return Optional.empty();
        }
        List<Move> likely = new Tally(board, marks).ranked(CANDIDATES);
        return Optional.of(likely.get(random.nextInt(likely.size())));
    }

    @Override
    public Optional<Prospect<Move>> prospect(Marks marks, Aim aim, int moves, Budget budget) {
        if (!(aim instanceof Aim.Lead lead) || lead.atLeast() != (aim.defensive() ? 0 : 1)) {
            return Optional.empty();
        }
        if (aim.defensive()) {
            return moves == Aim.UNLIMITED
                    ? attack(marks, Sign.of(1 - aim.side()), moves, budget).map(win -> Prospect.of(!win.reachable()))
                    : Optional.empty();
        }
        return attack(marks, Sign.of(aim.side()), moves, budget);
    }

    private Optional<Prospect<Move>> attack(Marks marks, Sign attacker, int moves, Budget budget) {
        budget.spend(board.cells());
        Optional<LiveRows> small = LiveRows.of(board, marks);
        if (small.isEmpty()) {
            return byThreats(marks, attacker, moves, budget);
        }
        Race race = new Race(small.get(), attacker, marks.mover());
        if (!race.won(moves, budget)) {
            return Optional.of(Prospect.of(false));
        }
        Budget brief = budget.part(NODES_FOR_LENGTH);
        return Budget.attempt(() -> IntStream.iterate(1, limit -> limit + 1)
                        .filter(limit -> race.won(limit, brief))
                        .findFirst()
                        .orElseThrow())
                .map(least -> lasting(marks, attacker, least))
                .or(() -> Optional.of(Prospect.of(true)));
    }

    private Optional<Prospect<Move>> byThreats(Marks marks, Sign attacker, int moves, Budget budget) {
        OptionalInt run = new ThreatRun(board, attacker, budget).shortest(marks, Math.min(moves, LONGEST_RUN));
        boolean onMove = marks.mover() == attacker.player();
        if (run.isPresent()) {
            return Optional.of(
                    run.getAsInt() <= EXACT_RUN ? lasting(marks, attacker, run.getAsInt()) : Prospect.of(true));
        }
        if (moves != Aim.UNLIMITED) {
            return moves <= (onMove ? 2 : 1) ? Optional.of(Prospect.of(false)) : Optional.empty();
        }
        if (new ThreatRun(board, attacker.other(), budget)
                .shortest(marks, LONGEST_RUN)
                .isPresent()) {
            return Optional.of(Prospect.of(false));
        }
        throw new Budget.Exhausted();
    }

    private static Prospect<Move> lasting(Marks marks, Sign attacker, int moves) {
        return Prospect.in(2 * moves - (marks.mover() == attacker.player() ? 1 : 0));
    }
}
