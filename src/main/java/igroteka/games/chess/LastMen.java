package igroteka.games.chess;

import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Every antichess ending with one man a side, solved backwards. A man is a kind and a square as his own side sees it.
 * Whoever can capture must, and loses, so the mover wins an ending that lasts an even number of plies.
 */
final class LastMen {
    private static final String KINDS = "PKQRBN";
    private static final int SQUARES = 64;
    private static final int MEN = KINDS.length() * SQUARES;
    private static final int OTHER_END = 56;
    private static final byte ENDLESS = -1;

    private final int[][] quiet = new int[MEN][];
    private final long[] attacks = new long[MEN];
    private final byte[] plies = new byte[MEN * MEN];

    LastMen(VariantRules rules, Budget budget) {
        IntStream.range(0, MEN).forEach(man -> layOut(rules, man));
        Arrays.fill(plies, ENDLESS);
        boolean found = true;
        for (int length = 0; found; length++) {
            found = false;
            for (int own = 0; own < MEN; own++) {
                budget.spend(10);
                for (int other = 0; other < MEN; other++) {
                    if (plies[own * MEN + other] == ENDLESS && endsIn(own, other, length)) {
                        plies[own * MEN + other] = (byte) length;
                        found = true;
                    }
                }
            }
        }
    }

    private void layOut(VariantRules rules, int man) {
        Position.Draft draft = new Position.Draft(".".repeat(SQUARES).toCharArray());
        draft.men[man % SQUARES] = KINDS.charAt(man / SQUARES);
        Position alone = draft.finish();
        quiet[man] = rules.attempts(alone).stream()
                .mapToInt(move -> (move.promotes() ? KINDS.indexOf(move.man()) : man / SQUARES) * SQUARES + move.to())
                .toArray();
        for (int square = 0; square < SQUARES; square++) {
            attacks[man] |= rules.reach().attacks(alone, man % SQUARES, square) ? 1L << square : 0;
        }
    }

    private boolean endsIn(int own, int other, int length) {
        int enemy = (other % SQUARES) ^ OTHER_END;
        if (((attacks[own] >>> enemy) & 1) != 0) {
            return length == 1;
        }
        boolean pawn = own < SQUARES;
        if (quiet[own].length == 0 || (pawn && enemy == own + 8)) {
            return length == 0;
        }
        boolean winning = length % 2 == 0;
        for (int next : quiet[own]) {
            if (next % SQUARES == enemy) {
                continue;
            }
            boolean passing = pawn
                    && next == own + 16
                    && other < SQUARES
                    && ((attacks[other] >>> ((own + 8) ^ OTHER_END)) & 1) != 0;
            int rest = passing ? 1 : plies[other * MEN + next];
            boolean known = rest != ENDLESS && rest < length;
            if (winning ? known && rest % 2 == 1 : !known || rest % 2 == 1) {
                return winning;
            }
        }
        return !winning;
    }

    static boolean covers(Position position) {
        return position.cells(Position.WHITE).count() == 1
                && position.cells(Position.BLACK).count() == 1
                && position.passing().crossed().isEmpty()
                && position.men().matches("(?i)[." + KINDS + "]*");
    }

    private static int man(Position position, int side) {
        int cell = position.cells(side).findFirst().orElseThrow();
        return KINDS.indexOf(Character.toUpperCase(position.at(cell))) * SQUARES + (cell ^ (side * OTHER_END));
    }

    /** Whether a side wins, or under a defensive aim does not lose, given any number of moves. */
    Prospect<Move> prospect(Position position, Aim aim) {
        int length = plies[man(position, position.turn()) * MEN + man(position, 1 - position.turn())];
        if (length == ENDLESS) {
            return Prospect.of(aim.defensive());
        }
        boolean wins = (length % 2 == 0) == (position.turn() == aim.side());
        return wins && !aim.defensive() ? Prospect.in(length) : Prospect.of(wins);
    }
}
