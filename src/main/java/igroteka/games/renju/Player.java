package igroteka.games.renju;

import igroteka.engine.geometry.Cell;
import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The computer's choice of one move. All three levels rank the points by their rows; they differ in what they notice. */
record Player(RenjuRules rules, Stones stones, RandomGenerator random) {
    private static final int EASY_CHOICES = 4;
    private static final int EASY_BLOCKS_IN_TEN = 8;
    private static final int CANDIDATES = 14;
    private static final int NOISE = 12;
    private static final int PAIR_WORTH = 250;
    private static final long NODES_TO_ATTACK = 120_000;
    private static final long NODES_TO_CHECK = 30_000;

    Move move(Level level, Budget budget) {
        Board board = new Board(rules.variant(), stones);
        int colour = stones.turn();
        boolean attentive = level != Level.EASY || random.nextInt(10) >= EASY_BLOCKS_IN_TEN;
        List<Move> ranked = IntStream.of(board.ranked(colour, Rows.ANY, point -> rank(board, point, attentive)))
                .filter(point -> board.allows(colour, point))
                .limit(CANDIDATES)
                .mapToObj(point -> Move.at(Board.cell(point)))
                .toList();
        if (ranked.isEmpty()) {
            return Move.PASS;
        }
        return ranked.stream()
                .filter(move -> winsAtOnce(stones, move))
                .findFirst()
                .orElseGet(() -> switch (level) {
                    case EASY -> careless(board, ranked);
                    case MEDIUM -> ranked.get(0);
                    case HARD -> careful(ranked, budget);
                });
    }

    /** An inattentive player looks at his own rows, and at the enemy's only when they are one stone from five. */
    private int rank(Board board, int point, boolean attentive) {
        int colour = stones.turn();
        Cell cell = Board.cell(point);
        Cell centre = rules.variant().centre();
        int rank = random.nextInt(NOISE)
                - Math.abs(cell.column() - centre.column())
                - Math.abs(cell.row() - centre.row())
                + pairs(colour, cell);
        boolean enemyFive = (board.rows(1 - colour, point) & Rows.FIVE) != 0;
        if (!enemyFive && (!attentive || board.foul(1 - colour, point).isPresent())) {
            return rank + 5 * Rows.worth(board.rows(colour, point));
        }
        return rank + board.promise(colour, point) + pairs(1 - colour, cell) * 4 / 5;
    }

    private int pairs(int colour, Cell point) {
        int pairs = rules.captures(stones, colour, point).size() / 2;
        return stones.pairs(colour) + pairs >= Variant.PAIRS_TO_WIN
                ? 5 * Row.FIVE.worth()
                : pairs * (PAIR_WORTH + stones.pairs(colour) * PAIR_WORTH / 2);
    }

    private boolean winsAtOnce(Stones position, Move move) {
        return rules.outcome(rules.play(position, move))
                .filter(outcome -> outcome.lead(position.turn()) > 0)
                .isPresent();
    }

    private Move careless(Board board, List<Move> ranked) {
        boolean threatened = board.first(1 - stones.turn(), Rows.FIVE) != Board.NOWHERE;
        return ranked.get(threatened ? 0 : random.nextInt(Math.min(EASY_CHOICES, ranked.size())));
    }

    /** A forced win, or else the best-ranked move that leaves the enemy none. Threats take no account of captures. */
    private Move careful(List<Move> ranked, Budget budget) {
        int colour = stones.turn();
        long share = budget.left() / 4;
        Optional<Move> win = new Prover(rules.variant(), stones)
                .win(colour, Aim.UNLIMITED, budget.part(Math.min(share, NODES_TO_ATTACK)))
                .flatMap(Prospect::move);
        List<Move> sound = Stream.concat(win.stream(), ranked.stream())
                .filter(move -> !losesToCapture(rules.play(stones, move)))
                .toList();
        return sound.stream()
                .filter(move -> win.equals(Optional.of(move))
                        || new Prover(rules.variant(), rules.play(stones, move))
                                .win(1 - colour, Aim.UNLIMITED, budget.part(Math.min(share, NODES_TO_CHECK)))
                                .isEmpty())
                .findFirst()
                .filter(move -> budget.left() > 0)
                .orElse(sound.isEmpty() ? ranked.get(0) : sound.get(0));
    }

    private boolean losesToCapture(Stones after) {
        return rules.variant().has(Variant.Switch.CAPTURES)
                && rules.grid().cells().stream()
                        .filter(point -> !after.occupied(rules.grid().index(point)))
                        .filter(point ->
                                !rules.captures(after, after.turn(), point).isEmpty())
                        .anyMatch(point -> winsAtOnce(after, Move.at(point)));
    }
}
