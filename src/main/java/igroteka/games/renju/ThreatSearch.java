package igroteka.games.renju;

import igroteka.engine.solve.Budget;
import java.util.OptionalInt;

/**
 * Looks for a forced win of one colour. The attacker's moves are narrowed to threats, but the defender's never are:
 * a win stands against a pass and every legal reply, so fouls and counter-fours need no special argument. The
 * likeliest replies come first, so only the moves that do win pay for the whole list.
 */
final class ThreatSearch {
    private static final int NOWHERE = Board.NOWHERE;
    private static final int MEMORY = 1 << 16;
    private static final int NODES_A_STONE = 3;
    private static final int NODES_TO_RANK_ALL = 15;
    private static final int FIRST_RANK = 500_000;

    private final Board board;
    private final int attacker;
    private final int defender;
    private final int blockCost;
    private final Budget budget;
    private final long[] keys = new long[MEMORY];
    private final short[] answers = new short[MEMORY];
    /** The last move that won with so many moves left; most replies change nothing, so it usually wins again. */
    private final int[] killers = new int[64];

    /** If {@code countBlocks} is false, the attacker's forced answers to fours do not use up his moves. */
    ThreatSearch(Board board, int attacker, boolean countBlocks, Budget budget) {
        this.board = board;
        this.attacker = attacker;
        this.defender = 1 - attacker;
        this.blockCost = countBlocks ? 1 : 0;
        this.budget = budget;
    }

    /** With the attacker to move: a point that leads to a five within so many moves, or {@link Board#NOWHERE}. */
    int attack(Means means, int moves) {
        int five = moves < 1 ? NOWHERE : board.first(attacker, Rows.FIVE);
        if (five != NOWHERE || moves < 2) {
            return five;
        }
        int block = board.first(defender, Rows.FIVE);
        if (block != NOWHERE) {
            return wins(block, means, moves - blockCost) ? block : NOWHERE;
        }
        Means useful = moves == 2 ? Means.FOURS : means;
        long key = board.hash() ^ Board.scramble(-1 - useful.ordinal() - (long) moves * Byte.SIZE);
        int slot = (int) key & (MEMORY - 1);
        if (keys[slot] != key) {
            int point = choose(useful, moves);
            keys[slot] = key;
            answers[slot] = (short) point;
        }
        return answers[slot];
    }

    private int choose(Means means, int moves) {
        int easier = switch (means) {
            case FOURS -> NOWHERE;
            case THREES, THREATS -> attack(Means.FOURS, moves);
            case ANY -> attack(Means.ANY, moves - 1);
        };
        if (easier != NOWHERE) {
            return easier;
        }
        // With three moves left, the first must be in a row with two more stones, unless it tips a foul.
        boolean narrow = moves == 3 && (means == Means.THREATS || (means == Means.ANY && !board.foulsInSight()));
        long wanted = narrow ? Rows.atLeast(Row.CLOSED_THREE) : means.rows();
        int killer = killers[moves];
        budget.spend();
        for (int point : board.ranked(
                attacker, wanted, at -> at == killer ? FIRST_RANK : Rows.worth(board.rows(attacker, at)))) {
            if (wins(point, means, moves - 1)) {
                killers[moves] = point;
                return point;
            }
        }
        return NOWHERE;
    }

    private boolean wins(int point, Means means, int movesLeft) {
        budget.spend(NODES_A_STONE);
        if (!board.allows(attacker, point)) {
            return false;
        }
        board.put(attacker, point);
        boolean wins = escape(means, means.threat(), movesLeft).isEmpty();
        board.lift(attacker, point);
        return wins;
    }

    /**
     * With the defender to move: a reply after which no win is found, or nothing if every reply loses. The reply
     * {@link Board#NOWHERE} says that there is nothing to defend against.
     */
    OptionalInt escape(Means means, int moves) {
        return escape(means, means, moves);
    }

    private OptionalInt escape(Means means, Means threatened, int moves) {
        int own = board.first(defender, Rows.FIVE);
        if (own != NOWHERE || moves < 1) {
            return OptionalInt.of(own);
        }
        int five = board.first(attacker, Rows.FIVE);
        if (five != NOWHERE) {
            boolean blocked = board.next(attacker, Rows.FIVE, five) == NOWHERE && holds(five, means, moves);
            return blocked ? OptionalInt.of(five) : OptionalInt.empty();
        }
        int threat = attack(threatened, moves);
        if (threat == NOWHERE) {
            return OptionalInt.of(NOWHERE);
        }
        if (holds(threat, means, moves)) {
            return OptionalInt.of(threat);
        }
        budget.spend(NODES_TO_RANK_ALL);
        for (int reply : board.ranked(defender, Rows.ANY, at -> board.promise(defender, at))) {
            if (reply != threat && holds(reply, means, moves)) {
                return OptionalInt.of(reply);
            }
        }
        return OptionalInt.empty();
    }

    private boolean holds(int reply, Means means, int moves) {
        budget.spend(NODES_A_STONE);
        if (!board.allows(defender, reply)) {
            return false;
        }
        board.put(defender, reply);
        boolean holds = attack(means, moves) == NOWHERE;
        board.lift(defender, reply);
        return holds;
    }
}
