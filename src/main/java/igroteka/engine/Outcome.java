package igroteka.engine;

import igroteka.text.Message;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * How a game ended: a score for each player (zero for those left out), and the reason in the game's own words. Games
 * that end often in a search keep their outcomes in constants.
 *
 * @param teams if not zero, the scores are those of so many teams, whose members take their seats in rotation
 */
public record Outcome(List<Integer> scores, Message reason, int teams) {
    public Outcome {
        scores = List.copyOf(scores);
    }

    public Outcome(List<Integer> scores, Message reason) {
        this(scores, reason, 0);
    }

    /** The same scores as those of teams, so that partners win and lose together. */
    public Outcome betweenTeams(int count) {
        return new Outcome(scores, reason, count);
    }

    public static Outcome win(int player, Message reason) {
        Integer[] scores = new Integer[player + 1];
        Arrays.setAll(scores, index -> index == player ? 1 : 0);
        return new Outcome(List.of(scores), reason);
    }

    public static Outcome draw(Message reason) {
        return new Outcome(List.of(), reason);
    }

    /** The end of a puzzle that has come out. */
    public static Outcome solved(Message reason) {
        return win(0, reason);
    }

    /** The end of a puzzle that has not. */
    public static Outcome failed(Message reason) {
        return new Outcome(List.of(-1), reason);
    }

    /** How far a player is ahead of the best of the others: positive for a win, zero for a draw. */
    public int lead(int seat) {
        int player = teams == 0 ? seat : seat % teams;
        int others = scores.size() < 2 || player >= scores.size() ? 0 : Integer.MIN_VALUE;
        for (int other = 0; other < scores.size(); other++) {
            if (other != player) {
                others = Math.max(others, scores.get(other));
            }
        }
        return (player < scores.size() ? scores.get(player) : 0) - others;
    }

    public OptionalInt winner() {
        return IntStream.range(0, scores.size())
                .filter(player -> lead(player) > 0)
                .findFirst();
    }
}
