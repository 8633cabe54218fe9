package igroteka.games.rows;

import igroteka.game.Side;
import igroteka.text.Message;

/** A cross or a nought. The first player owns the crosses. */
enum Sign {
    CROSS('x'),
    NOUGHT('o');

    private final char letter;

    Sign(char letter) {
        this.letter = letter;
    }

    static Sign of(int player) {
        return player == 0 ? CROSS : NOUGHT;
    }

    int player() {
        return this == CROSS ? 0 : 1;
    }

    Sign other() {
        return this == CROSS ? NOUGHT : CROSS;
    }

    String letter() {
        return String.valueOf(letter);
    }

    Message label() {
        return Message.of("rows.sign-" + letter);
    }

    Side side() {
        return new Side(letter(), Message.of("rows.side-" + letter));
    }
}
