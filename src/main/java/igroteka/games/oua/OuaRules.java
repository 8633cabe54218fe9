package igroteka.games.oua;

import igroteka.engine.Evaluated;
import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Sowing and capturing. A move is the number of a pit.
 *
 * @param width the pits in a row
 * @param skipsFull whether sowing passes over every pit that holds twelve stones or more
 */
record OuaRules(int width, boolean skipsFull) implements Evaluated<Pits, Integer> {
    static final int STONES_IN_PIT = 4;
    private static final int FULL = 12;
    private static final int TOO_FEW = 3;

    /** With this many stones in play, the positions that can follow are too many to list in the time of a move. */
    private static final int PLENTY = 20;

    @Override
    public Pits start() {
        return new Pits(Collections.nCopies(2 * width, STONES_IN_PIT), 0, 0, 0);
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Pits position) {
        return position.mover();
    }

    @Override
    public boolean repeats() {
        return true;
    }

    @Override
    public List<Integer> moves(Pits position) {
        return IntStream.range(position.mover() * width, (position.mover() + 1) * width)
                .filter(pit -> position.stones().get(pit) > 0)
                .boxed()
                .toList();
    }

    @Override
    public Optional<Outcome> outcome(Pits position) {
        if (moves(position).isEmpty()) {
            return Optional.of(Outcome.win(1 - position.mover(), Message.of("oua.empty-row")));
        }
        return inPlay(position) <= TOO_FEW ? Optional.of(counted(position)) : Optional.empty();
    }

    private static int inPlay(Pits position) {
        return position.stones().stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public boolean farFromEnd(Pits position) {
        return inPlay(position) >= PLENTY;
    }

    @Override
    public Optional<Outcome> ending(History<Pits, Integer> history) {
        return outcome(history.position())
                .or(() -> history.occurrences() >= 3 ? Optional.of(counted(history.position())) : Optional.empty());
    }

    private static Outcome counted(Pits position) {
        Message reason = Message.of("oua.counted", position.first(), position.second());
        return position.first() == position.second()
                ? Outcome.draw(reason)
                : Outcome.win(position.first() > position.second() ? 0 : 1, reason);
    }

    @Override
    public Optional<Message> refusal(Pits position, Integer move) {
        if (move / width != position.mover()) {
            return Optional.of(Message.of("oua.not-yours"));
        }
        return position.stones().get(move) == 0 ? Optional.of(Message.of("oua.empty-pit")) : Optional.empty();
    }

    @Override
    public Pits play(Pits position, Integer move) {
        List<Integer> stones = new ArrayList<>(position.stones());
        int origin = move;
        int pit = origin;
        int hand = stones.set(origin, 0);
        while (hand > 0) {
            pit = (pit + 1) % stones.size();
            if (pit != origin && !(skipsFull && stones.get(pit) >= FULL)) {
                stones.set(pit, stones.get(pit) + 1);
                hand--;
            }
        }
        int mover = position.mover();
        int caught = 0;
        boolean open = pit / width != mover || pit % width == width - 1;
        while (open && (stones.get(pit) == 2 || stones.get(pit) == 3)) {
            caught += stones.set(pit, 0);
            pit = Math.floorMod(pit - 1, stones.size());
            open = pit / width != mover;
        }
        return new Pits(
                List.copyOf(stones),
                position.first() + caught * (1 - mover),
                position.second() + caught * mover,
                1 - mover);
    }

    @Override
    public int evaluate(Pits position) {
        return 10 * (position.caught(position.mover()) - position.caught(1 - position.mover()))
                + moves(position).size();
    }
}
