package igroteka.study;

import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;

/** What hangs over the board while two friends change places, so that neither sees the other's secrets. */
final class Curtain {
    /** The pick that takes it away. It is a button, since a stray click on the board must not give a secret away. */
    static final String LIFT = "lift-curtain";

    private static final int FOLDS = 12;

    private Curtain() {}

    /** A curtain of the size of the board, for the player who is to sit down next. */
    static Picture over(Box board, Message player) {
        Sketch sketch = new Sketch(board).draw(Contour.rectangle(board), Ink.fill(Role.CLOTH));
        double fold = board.width() / FOLDS;
        for (int i = 0; i < FOLDS; i++) {
            sketch.draw(
                    Contour.rectangle(new Box(board.left() + i * fold, board.top(), fold / 3, board.height())),
                    Ink.fill(Role.BLACK_PIECE).faded(0.15));
        }
        double type = Math.min(board.width() / 26, board.height() / 8);
        Point centre = board.centre();
        return sketch.draw(
                        Contour.rounded(Box.around(centre, 23 * type, 5 * type), type / 2),
                        Ink.fill(Role.PAPER).edged(Role.INK, type / 14))
                .add(new Inscription(Message.of("study.to-move", player), centre.plus(0, -0.9 * type), type, Role.INK)
                        .inBold())
                .add(new Inscription(Message.of("study.look-away"), centre.plus(0, 0.9 * type), 0.85 * type, Role.INK))
                .choice(LIFT, Message.of("study.lift-curtain"))
                .finish();
    }
}
