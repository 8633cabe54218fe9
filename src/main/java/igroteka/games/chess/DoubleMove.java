package igroteka.games.chess;

import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.Optional;

/** Every turn is two moves, unless the first gives check. The phase is 1 between them. */
final class DoubleMove implements Twist {
    @Override
    public Message explanation() {
        return Message.of("fairy.rules-double-move");
    }

    static void continueTurn(Position before, Position.Draft after) {
        after.turn = before.turn();
        after.number = before.number();
    }

    @Override
    public void afterMove(VariantRules rules, Position before, Move move, Position.Draft after) {
        after.phase = before.phase() == 0 && !rules.exposed(after.finish(), after.turn) ? 1 : 0;
        if (after.phase == 1) {
            continueTurn(before, after);
        }
    }

    @Override
    public boolean excusesCheck(Position before, Position after) {
        return after.turn() == before.turn();
    }

    @Override
    public Optional<Message> veto(VariantRules rules, Position before, Move move, Position after) {
        return after.turn() == before.turn() && rules.stuck(after)
                ? Optional.of(Message.of("fairy.no-second-move"))
                : Optional.empty();
    }

    @Override
    public void decorate(Sketch sketch, VariantRules rules, Position position, boolean flipped) {
        if (position.phase() != 0) {
            sketch.note(Message.of("fairy.second-move"));
        }
    }
}
