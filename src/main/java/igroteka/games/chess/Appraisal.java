package igroteka.games.chess;

import java.util.BitSet;

/** Who stands better in a position of any variant: material and freedom, after the best capture if it is safe. */
final class Appraisal {
    private static final int PAWN_ADVANCE = 3;
    private static final int FREEDOM = 4;

    private Appraisal() {}

    static int of(VariantRules rules, Position position) {
        Variant variant = rules.variant();
        int score = 0;
        int bestCapture = 0;
        for (int cell = 0; cell < position.men().length(); cell++) {
            if (position.empty(cell)) {
                continue;
            }
            PieceKind kind = variant.kind(position.at(cell));
            int side = Position.side(position.at(cell));
            BitSet destinations = rules.reach().destinations(position, cell);
            int rank = variant.board().rank(variant.cell(cell), side);
            int worth =
                    kind.value() + (kind.pawn() ? PAWN_ADVANCE * rank * rank : FREEDOM * destinations.cardinality());
            score += side == position.turn() ? worth : -worth;
            if (side == position.turn()) {
                bestCapture = Math.max(bestCapture, gain(rules, position, kind, destinations));
            }
        }
        for (char man : position.hand().toCharArray()) {
            score += (Position.side(man) == position.turn() ? 1 : -1)
                    * variant.kind(man).value();
        }
        score += bestCapture;
        for (Twist twist : variant.twists()) {
            score = twist.evaluate(position, score);
        }
        return score;
    }

    private static int gain(VariantRules rules, Position position, PieceKind taker, BitSet destinations) {
        int enemy = 1 - position.turn();
        int best = 0;
        for (int to = destinations.nextSetBit(0); to >= 0; to = destinations.nextSetBit(to + 1)) {
            if (position.holds(to, enemy)) {
                int value = rules.variant().kind(position.at(to)).value();
                int risk = taker.royal() ? value : taker.value();
                best = Math.max(best, rules.reach().attacked(position, to, enemy) ? value - risk : value);
            }
        }
        return best;
    }
}
