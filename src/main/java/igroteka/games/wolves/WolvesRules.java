package igroteka.games.wolves;

import igroteka.engine.Outcome;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The wolves never step back, so the game ends, and a memo of every position solves it. */
final class WolvesRules implements Solved<Hunt, Hunt.Step> {
    static final int SIDE = 8;
    static final int WOLVES = 4;

    private static final long FIRST_RANK_DARK = 0x55;
    private static final int DARK_SQUARES = 32;

    /** The ways to put four wolves on the dark squares. */
    private static final int PACKS = 35_960;

    private static final int POSITIONS_PER_NODE = 16;

    private static final Optional<Outcome> ESCAPED = Optional.of(Outcome.win(1, Message.of("wolves.escaped")));
    private static final Optional<Outcome> CAUGHT = Optional.of(Outcome.win(0, Message.of("wolves.caught")));
    private static final Optional<Outcome> SPENT = Optional.of(Outcome.win(1, Message.of("wolves.spent")));

    /** The plies to the end plus one, positive if the mover wins; zero until known. Threads can only agree on it. */
    private static final class Memo {
        static final byte[] ENTRIES = new byte[PACKS * DARK_SQUARES * 2];

        private Memo() {}
    }

    private final Hunt start;

    WolvesRules(int sheep, int first) {
        this.start = new Hunt(FIRST_RANK_DARK, sheep, first);
    }

    @Override
    public Hunt start() {
        return start;
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Hunt hunt) {
        return hunt.mover();
    }

    @Override
    public Optional<Outcome> outcome(Hunt hunt) {
        if (hunt.sheep() < SIDE) {
            return ESCAPED;
        }
        return !moves(hunt).isEmpty() ? Optional.empty() : hunt.mover() == 0 ? SPENT : CAUGHT;
    }

    @Override
    public List<Hunt.Step> moves(Hunt hunt) {
        List<Hunt.Step> steps = new ArrayList<>();
        if (hunt.mover() == 1) {
            addSteps(hunt, hunt.sheep(), -SIDE, steps);
            addSteps(hunt, hunt.sheep(), SIDE, steps);
        } else {
            for (long rest = hunt.wolves(); rest != 0; rest &= rest - 1) {
                addSteps(hunt, Long.numberOfTrailingZeros(rest), SIDE, steps);
            }
        }
        return steps;
    }

    private static void addSteps(Hunt hunt, int from, int rank, List<Hunt.Step> steps) {
        for (int aside = -1; aside <= 1; aside += 2) {
            int column = from % SIDE + aside;
            int to = from + rank + aside;
            if (column >= 0 && column < SIDE && to >= 0 && to < Long.SIZE && to != hunt.sheep() && !hunt.wolfOn(to)) {
                steps.add(new Hunt.Step(from, to));
            }
        }
    }

    @Override
    public Optional<Message> refusal(Hunt hunt, Hunt.Step step) {
        return moves(hunt).contains(step)
                ? Optional.empty()
                : Optional.of(Message.of("wolves.refused-" + hunt.mover()));
    }

    @Override
    public Hunt play(Hunt hunt, Hunt.Step step) {
        return hunt.mover() == 0
                ? new Hunt(hunt.wolves() ^ (1L << step.from()) ^ (1L << step.to()), hunt.sheep(), 1)
                : new Hunt(hunt.wolves(), step.to(), 0);
    }

    @Override
    public Optional<Value> value(Hunt hunt, Budget budget) {
        int entry = entry(hunt, budget);
        return Optional.of(Value.of(Integer.signum(entry), Math.abs(entry) - 1));
    }

    private int entry(Hunt hunt, Budget budget) {
        int index = index(hunt);
        if (Memo.ENTRIES[index] == 0) {
            budget.spend(index % POSITIONS_PER_NODE == 0 ? 1 : 0);
            Memo.ENTRIES[index] = (byte) (hunt.sheep() < SIDE ? (hunt.mover() == 1 ? 1 : -1) : best(hunt, budget));
        }
        return Memo.ENTRIES[index];
    }

    /** The quickest win, or else the slowest loss; a player with no move has lost already. */
    private int best(Hunt hunt, Budget budget) {
        int quickest = Integer.MAX_VALUE;
        int slowest = 0;
        for (Hunt.Step step : moves(hunt)) {
            int reply = entry(play(hunt, step), budget);
            quickest = reply < 0 ? Math.min(quickest, -reply) : quickest;
            slowest = Math.max(slowest, reply);
        }
        return quickest < Integer.MAX_VALUE ? quickest + 1 : -(slowest + 1);
    }

    /** Numbers a pack by the binomial coefficients of its squares; half a square's bit is its number among the dark. */
    private static int index(Hunt hunt) {
        int pack = 0;
        int count = 0;
        for (long rest = hunt.wolves(); rest != 0; rest &= rest - 1) {
            int dark = Long.numberOfTrailingZeros(rest) / 2;
            int ways = 1;
            count++;
            for (int k = 1; k <= count; k++) {
                ways = ways * (dark - k + 1) / k;
            }
            pack += ways;
        }
        return (pack * DARK_SQUARES + hunt.sheep() / 2) * 2 + hunt.mover();
    }
}
