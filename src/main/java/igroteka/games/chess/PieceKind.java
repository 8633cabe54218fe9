package igroteka.games.chess;

import igroteka.picture.Sprite;
import igroteka.text.Message;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A kind of man.
 *
 * @param letter its capital in FEN and in English notation
 * @param russian its letters in Russian notation
 * @param name the last part of its messages {@code chess.man.NAME} and {@code chess.letter.NAME}
 * @param value in hundredths of a pawn
 * @param look its sprite for each side
 */
record PieceKind(
        char letter, String russian, String name, Trait trait, int value, List<Gait> gaits, IntFunction<Sprite> look) {
    /** The name of every piece that an author has declared. */
    static final String DECLARED = "fairy";

    enum Trait {
        PLAIN,
        /** It may not be left under attack, and is never captured while check is in force. */
        ROYAL,
        /** It promotes, takes en passant and has no letter in notation. */
        PAWN
    }

    boolean royal() {
        return trait == Trait.ROYAL;
    }

    boolean pawn() {
        return trait == Trait.PAWN;
    }

    PieceKind moving(List<Gait> other) {
        return new PieceKind(letter, russian, name, trait, value, other, look);
    }

    PieceKind as(Trait other) {
        return new PieceKind(letter, russian, name, other, value, gaits, look);
    }

    Message title() {
        return Message.of("chess.man." + name, letter);
    }

    /** Its letters in the reader's language. */
    Message initial() {
        return Message.of("chess.letter." + name, letter);
    }
}
