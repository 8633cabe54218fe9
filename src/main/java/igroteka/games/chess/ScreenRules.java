package igroteka.games.chess;

import igroteka.engine.Concealed;
import igroteka.engine.opponent.Instinct;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.engine.solve.Budget;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;

/** Chess in which White and then Black set out their men behind a screen. */
final class ScreenRules extends VariantRules implements Concealed<Position, Move>, Instinct<Position, Move> {
    ScreenRules(Variant.Builder variant) {
        super(variant.array(Deployment.EMPTY_BOARD).hands().twist(new Screen()).build());
    }

    @Override
    public Position seenBy(Position position, int player) {
        if (position.hand().isEmpty()) {
            return position;
        }
        Position.Draft seen = position.draft();
        position.cells(1 - player).forEach(cell -> seen.men[cell] = Position.EMPTY);
        return seen.finish();
    }

    /** It sets out its pieces at random behind a full row of pawns, where its king cannot be attacked. */
    @Override
    public Optional<Move> choose(Position view, Level level, RandomGenerator random, Budget budget) {
        if (view.hand().isEmpty()) {
            return Optional.of(new Opponent<>(new VariantRules(variant()), new Random(random.nextLong()), () -> budget)
                    .move(view, level));
        }
        List<Move> all = moves(view);
        List<Move> sound = all.stream()
                .filter(move -> Deployment.rank(this, view, move) == (move.man() == 'P' ? 1 : 0))
                .toList();
        List<Move> moves = sound.isEmpty() ? all : sound;
        return Optional.of(moves.get(random.nextInt(moves.size())));
    }

    private static final class Screen implements Twist {
        @Override
        public Message explanation() {
            return Message.of("fairy.rules-screen");
        }

        @Override
        public boolean checkBinds(Position position) {
            return position.hand().isEmpty();
        }

        @Override
        public void addMoves(VariantRules rules, Position position, List<Move> moves) {
            if (!position.hand().isEmpty()) {
                moves.clear();
                moves.addAll(Deployment.drops(rules, position));
            }
        }

        @Override
        public void afterMove(VariantRules rules, Position before, Move move, Position.Draft after) {
            if (move.kind() != Move.Kind.DROP) {
                return;
            }
            after.clock = 0;
            after.number = 1;
            Position placed = after.finish();
            if (Deployment.holds(placed, before.turn())) {
                after.turn = before.turn();
            } else if (placed.hand().isEmpty()
                    && (rules.exposed(placed, Position.WHITE) || rules.exposed(placed, Position.BLACK))) {
                Arrays.fill(after.men, Position.EMPTY);
                after.hand = Deployment.ARMIES;
                after.phase = 1;
            }
        }

        @Override
        public void decorate(Sketch sketch, VariantRules rules, Position position, boolean flipped) {
            if (!position.hand().isEmpty()) {
                sketch.draw(Contour.line(new Point(0, 4), new Point(8, 4)), Ink.stroke(Role.BLUE, 0.16))
                        .note(Message.of(position.phase() == 0 ? "fairy.set-out" : "fairy.set-out-again"));
            }
        }
    }
}
