package igroteka.games.renju;

import igroteka.text.Message;
import igroteka.text.Names;

/** Why a stone may not go on a point. */
enum Foul {
    OVERLINE("6+"),
    DOUBLE_FOUR("4×4"),
    DOUBLE_THREE("3×3"),
    OPEN_FOUR("4");

    private final String sign;

    Foul(String sign) {
        this.sign = sign;
    }

    /** What is written on the forbidden point. */
    String sign() {
        return sign;
    }

    Message label() {
        return Message.of("renju.foul." + Names.of(this));
    }
}
