package igroteka.games.chess;

import java.util.ArrayList;
import java.util.List;

/** What the games in which men are set out on a player's own half have in common. */
final class Deployment {
    static final String ARMIES = "BBKNNPPPPPPPPQRRbbknnppppppppqrr";
    static final String EMPTY_BOARD = "8/8/8/8/8/8/8/8[" + ARMIES + "] w";

    private static final int OWN_RANKS = 4;

    private Deployment() {}

    static boolean holds(Position position, int side) {
        return position.hand().chars().anyMatch(man -> Position.side((char) man) == side);
    }

    static List<Move> drops(VariantRules rules, Position position) {
        List<Move> drops = new ArrayList<>();
        new Pocket().addMoves(rules, position, drops);
        drops.removeIf(move -> rank(rules, position, move) >= OWN_RANKS);
        return drops;
    }

    static int rank(VariantRules rules, Position position, Move drop) {
        return rules.variant().board().rank(rules.variant().cell(drop.to()), position.turn());
    }
}
