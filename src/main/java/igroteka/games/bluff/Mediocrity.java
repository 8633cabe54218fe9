package igroteka.games.bluff;

import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Budget;
import igroteka.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;

/** Three players; the middle number takes the round, and the middle total the game. */
final class Mediocrity extends NumberGame {
    Mediocrity(int rounds) {
        super(rounds, 9);
    }

    @Override
    public int players() {
        return 3;
    }

    @Override
    OptionalInt winner(List<Integer> totals) {
        List<Integer> sorted = totals.stream().distinct().sorted().toList();
        return sorted.size() < players() ? OptionalInt.empty() : OptionalInt.of(totals.indexOf(sorted.get(1)));
    }

    @Override
    int points(int round, List<Integer> numbers, int player) {
        return winner(numbers).equals(OptionalInt.of(player)) ? numbers.stream().reduce(0, Integer::sum) : 0;
    }

    /** Only the player who is last wants points, and so aims at the middle; the others keep to the ends. */
    @Override
    public Optional<Integer> choose(List<Integer> view, Level level, RandomGenerator random, Budget budget) {
        List<Integer> totals = totals(view);
        if (level == Level.EASY) {
            return Optional.of(1 + random.nextInt(highest));
        }
        boolean last = totals.get(mover(view)).equals(Collections.min(totals));
        return Optional.of(drawn(
                last ? new double[] {0, 1, 2, 3, 3, 3, 2, 1, 0} : new double[] {4, 1, 0, 0, 0, 0, 0, 1, 4}, random));
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("bluff.mediocrity.rules", rounds), Message.of("bluff.controls"));
    }
}
