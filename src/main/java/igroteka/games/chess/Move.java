package igroteka.games.chess;

/**
 * A move of any variant. Cells are the numbers that the board's geometry gives them.
 *
 * @param to for castling, the rook's cell
 * @param man the capital letter of what a pawn becomes or of what is dropped, or {@link Position#EMPTY}
 */
public record Move(Kind kind, int from, int to, char man) {
    static final int NOWHERE = -1;
    static final Move PASS = new Move(Kind.PASS, NOWHERE, NOWHERE, Position.EMPTY);

    enum Kind {
        PLAIN,
        CASTLING,
        DROP,
        PASS
    }

    static Move of(int from, int to) {
        return new Move(Kind.PLAIN, from, to, Position.EMPTY);
    }

    static Move castling(Castling right) {
        return new Move(Kind.CASTLING, right.king(), right.rook(), Position.EMPTY);
    }

    static Move drop(char man, int to) {
        return new Move(Kind.DROP, NOWHERE, to, man);
    }

    Move promoting(char letter) {
        return new Move(kind, from, to, letter);
    }

    boolean promotes() {
        return kind == Kind.PLAIN && man != Position.EMPTY;
    }
}
