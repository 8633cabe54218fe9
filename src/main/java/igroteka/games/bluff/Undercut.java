package igroteka.games.bluff;

import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Budget;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Each scores their own number, unless the other's is less by one and takes both. */
final class Undercut extends NumberGame {
    /** The frequencies of 1 to 5 against which no number gains anything on average. */
    private static final double[] UNBEATABLE = {10, 26, 13, 16, 1};

    Undercut(int rounds) {
        super(rounds, UNBEATABLE.length);
    }

    @Override
    int points(int round, List<Integer> numbers, int player) {
        int own = numbers.get(player);
        int other = numbers.get(1 - player);
        if (own == other + 1) {
            return 0;
        }
        return own == other - 1 ? own + other : own;
    }

    @Override
    public Optional<Integer> choose(List<Integer> view, Level level, RandomGenerator random, Budget budget) {
        return Optional.of(level == Level.EASY ? 1 + random.nextInt(highest) : drawn(UNBEATABLE, random));
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("bluff.undercut.rules", rounds), Message.of("bluff.controls"));
    }
}
