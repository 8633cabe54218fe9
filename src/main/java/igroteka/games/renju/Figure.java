package igroteka.games.renju;

import igroteka.text.Message;
import igroteka.text.Names;

/** What a legal stone makes, in the players' words. */
enum Figure {
    FIVE("5"),
    OPEN_FOUR("4!"),
    FOUR_FOUR("4×4"),
    FOUR_THREE("4×3"),
    FOUR("4"),
    THREE_THREE("3×3"),
    /** It looks like a double three, but only one of the threes is true. */
    FALSE_FORK("3"),
    THREE("3"),
    FALSE_THREE(""),
    NOTHING("");

    private final String sign;

    Figure(String sign) {
        this.sign = sign;
    }

    /** What is written on the point; empty if the stone threatens nothing. */
    String sign() {
        return sign;
    }

    Message label() {
        return Message.of("renju.figure." + Names.of(this));
    }

    static Figure of(Board board, int colour, int emptyPoint) {
        long rows = board.rows(colour, emptyPoint);
        int fours = Rows.fours(rows);
        int threes = Rows.threes(rows) == 0 ? 0 : board.trueThrees(colour, emptyPoint);
        if ((rows & Rows.FIVE) != 0) {
            return FIVE;
        }
        if (fours > 1) {
            return FOUR_FOUR;
        }
        if (fours == 1) {
            return (rows & Rows.OPEN_FOUR) != 0 ? OPEN_FOUR : threes > 0 ? FOUR_THREE : FOUR;
        }
        return switch (threes) {
            case 0 -> Rows.threes(rows) > 0 ? FALSE_THREE : NOTHING;
            case 1 -> Rows.threes(rows) > 1 ? FALSE_FORK : THREE;
            default -> THREE_THREE;
        };
    }
}
