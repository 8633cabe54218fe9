package igroteka.games.chess;

import igroteka.engine.Outcome;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.Optional;
import java.util.stream.IntStream;

/** White moves twice to Black's once, there is no check, and whoever takes the king wins. */
final class SwiftKing implements Twist {
    private static final int CAPTURE = 50_000;
    private static final int STEP = 60;

    @Override
    public Message explanation() {
        return Message.of("fairy.rules-swift-king");
    }

    @Override
    public boolean checkBinds(Position position) {
        return false;
    }

    @Override
    public void afterMove(VariantRules rules, Position before, Move move, Position.Draft after) {
        after.phase = before.turn() == Position.WHITE && before.phase() == 0 ? 1 : 0;
        if (after.phase == 1) {
            DoubleMove.continueTurn(before, after);
        }
    }

    @Override
    public Optional<Outcome> outcome(VariantRules rules, Position position, boolean stuck) {
        return IntStream.of(Position.WHITE, Position.BLACK)
                .filter(side -> position.men().indexOf(Position.man('K', 1 - side)) < 0)
                .mapToObj(side -> Outcome.win(side, Message.of("fairy.king-taken", ChessRules.sideName(side))))
                .findFirst();
    }

    @Override
    public int evaluate(Position position, int usual) {
        int white = position.men().indexOf('K');
        int black = position.men().indexOf('k');
        int gap = Math.max(Math.abs(white % 8 - black % 8), Math.abs(white / 8 - black / 8));
        if (position.turn() == Position.BLACK) {
            return usual + STEP * gap;
        }
        return gap <= 2 - position.phase() ? CAPTURE : usual - STEP * gap;
    }

    @Override
    public void decorate(Sketch sketch, VariantRules rules, Position position, boolean flipped) {
        if (position.phase() != 0) {
            sketch.note(Message.of("fairy.second-move"));
        }
    }
}
