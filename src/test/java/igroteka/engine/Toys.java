package igroteka.engine;

import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tiny games whose theory is known, for testing the solvers. */
public final class Toys {
    private static final Message OVER = Message.literal("over");

    private Toys() {}

    public record Heap(int stones, int mover) {}

    /** Take one, two or three stones; the last stone wins. The mover loses exactly at multiples of four. */
    public record Bachet(int stones, int players) implements Listed<Heap, Integer> {
        @Override
        public Heap start() {
            return new Heap(stones, 0);
        }

        @Override
        public int mover(Heap heap) {
            return heap.mover();
        }

        @Override
        public Optional<Outcome> outcome(Heap heap) {
            return heap.stones() > 0
                    ? Optional.empty()
                    : Optional.of(Outcome.win((heap.mover() + players - 1) % players, OVER));
        }

        @Override
        public List<Integer> moves(Heap heap) {
            return IntStream.rangeClosed(1, Math.min(3, heap.stones())).boxed().toList();
        }

        @Override
        public Optional<Message> refusal(Heap heap, Integer taken) {
            return moves(heap).contains(taken) ? Optional.empty() : Optional.of(OVER);
        }

        @Override
        public Heap play(Heap heap, Integer taken) {
            return new Heap(heap.stones() - taken, (heap.mover() + 1) % players);
        }
    }

    /** A shared counter steps along a row of cells from 0 to {@code last}; whoever puts it on 0 wins. */
    public record Corridor(int last, int players) implements Listed<Heap, Integer> {
        @Override
        public Heap start() {
            return new Heap(last, 0);
        }

        @Override
        public int mover(Heap heap) {
            return heap.mover();
        }

        @Override
        public boolean repeats() {
            return true;
        }

        @Override
        public Optional<Outcome> outcome(Heap heap) {
            return new Bachet(last, players).outcome(heap);
        }

        @Override
        public List<Integer> moves(Heap heap) {
            return heap.stones() == last ? List.of(1) : List.of(-1, 1);
        }

        @Override
        public Optional<Message> refusal(Heap heap, Integer step) {
            return moves(heap).contains(step) ? Optional.empty() : Optional.of(OVER);
        }

        @Override
        public Heap play(Heap heap, Integer step) {
            return new Bachet(last, players).play(heap, step);
        }
    }
}
