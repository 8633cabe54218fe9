package igroteka.games.mills;

import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Value;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The value of every position of a small sliding game, by retrograde analysis. The colours play alike, so a position is
 * just two sets, the mover's men and the enemy's, and its number is made of their places in a list of all sets.
 */
final class SlidingTable {
    /** Four men each on sixteen points take 6 MB and a fraction of a second. */
    private static final int MOST_POINTS = 16;

    private static final int MOST_MEN = 4;

    /** The tables are shared by all the boards of a chapter. */
    private static final Map<Key, SlidingTable> KNOWN = new ConcurrentHashMap<>();

    /** Everything that the values depend on. */
    record Key(List<Long> steps, List<Long> shapes, SlidingRules.Switches switches) {
        static Key of(Board board, SlidingRules.Switches switches) {
            List<Long> steps = board.graph().cells().stream()
                    .map(cell -> board.steps(board.graph().mask(cell)))
                    .toList();
            return new Key(steps, board.shapes(), switches);
        }
    }

    private final SlidingRules rules;
    private final int[] sets;
    private final int[] places;

    /** One more than the plies to the end, which are odd if the mover wins; zero for a draw. */
    private final byte[] lengths;

    private SlidingTable(SlidingRules rules) {
        this.rules = rules;
        places = new int[(int) rules.board.all() + 1];
        sets = IntStream.range(0, places.length)
                .filter(set -> Integer.bitCount(set) <= rules.pieces)
                .toArray();
        IntStream.range(0, sets.length).forEach(place -> places[sets[place]] = place);
        lengths = new byte[sets.length * sets.length];
        workBack(Budget.nodes(Long.MAX_VALUE));
    }

    /**
     * The table, unless the game is too large for one. The work is bounded, so only an interrupt stops it: were it
     * given up with an opponent's time, a slow machine would never play perfectly.
     */
    static Optional<SlidingTable> of(SlidingRules rules, Key key) {
        return key.steps().size() > MOST_POINTS || rules.pieces > MOST_MEN
                ? Optional.empty()
                : Optional.of(KNOWN.computeIfAbsent(key, fresh -> new SlidingTable(rules)));
    }

    Value value(Men men) {
        int plies = Byte.toUnsignedInt(lengths[number(men.own(), men.enemy())]) - 1;
        return plies < 0 ? Value.of(0) : Value.of(plies % 2 == 1 ? 1 : -1, plies);
    }

    private int number(long own, long enemy) {
        return places[(int) own] * sets.length + places[(int) enemy];
    }

    /** A position is won as soon as one move leads to a lost one, and lost when its last escape leads to a won one. */
    private void workBack(Budget budget) {
        byte[] escapes = new byte[lengths.length];
        int[] wave = endings(escapes, budget);
        for (int plies = 0; wave.length > 0; plies++) {
            boolean lost = plies % 2 == 0;
            IntStream.Builder next = IntStream.builder();
            for (int position : wave) {
                lengths[position] = (byte) (plies + 1);
                visitEarlier(position, earlier -> {
                    if (escapes[earlier] > 0 && (lost || --escapes[earlier] == 0)) {
                        escapes[earlier] = 0;
                        next.add(earlier);
                    }
                });
            }
            budget.spend(wave.length);
            wave = next.build().toArray();
        }
    }

    /** Counts the moves of every unfinished position, and returns those that are lost already. */
    private int[] endings(byte[] escapes, Budget budget) {
        IntStream.Builder lost = IntStream.builder();
        BitSet winning = new BitSet();
        IntStream.of(sets).filter(rules.board::holdsShape).forEach(winning::set);
        for (int own : sets) {
            budget.spend(sets.length);
            if (!winning.get(own)) {
                countMoves(own, winning, escapes, lost);
            }
        }
        return lost.build().toArray();
    }

    private void countMoves(int own, BitSet winning, byte[] escapes, IntConsumer lost) {
        boolean placing = Integer.bitCount(own) < rules.pieces;
        long seats = placing ? rules.seats(new Men(own, 0, 1, 0, 0, 0)) : 0;
        for (int enemy : sets) {
            int behind = Integer.bitCount(enemy) - Integer.bitCount(own);
            if ((own & enemy) != 0 || behind < 0 || behind > 1) {
                continue;
            }
            // What is barred to the first move is open to the second.
            long open = own == 0 && enemy != 0 ? rules.board.all() : seats;
            int moves = placing ? Long.bitCount(open & ~enemy) : rules.board.mobility(own, ~(own | enemy));
            if (winning.get(enemy) || (moves == 0 && (placing || rules.slides()))) {
                lost.accept(number(own, enemy));
            } else {
                escapes[number(own, enemy)] = (byte) moves;
            }
        }
    }

    /** Takes back each move that the enemy may just have made. */
    private void visitEarlier(int position, IntConsumer visitor) {
        long own = sets[position / sets.length];
        long enemy = sets[position % sets.length];
        boolean sliding = rules.slides() && Long.bitCount(own) == rules.pieces;
        for (long rest = enemy; rest != 0; rest &= rest - 1) {
            long last = Long.lowestOneBit(rest);
            long others = enemy & ~last;
            if (rules.ban(new Men(others, own, 1, 0, 0, 0), last).isEmpty()) {
                visitor.accept(number(others, own));
            }
            for (long from = sliding ? rules.board.steps(last) & ~(own | enemy) : 0; from != 0; from &= from - 1) {
                visitor.accept(number(others | Long.lowestOneBit(from), own));
            }
        }
    }
}
