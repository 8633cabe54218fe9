package igroteka.games.chess;

import igroteka.engine.opponent.Instinct;
import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Budget;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Kingchess: a turn is a move, or the placing of any number of men, which a pass ends. The phase's lowest bit is set
 * during a placing, and six more tell which kings and rooks have been put on their usual squares and have not moved.
 */
final class KingchessRules extends VariantRules implements Instinct<Position, Move> {
    /** For each side, the king's square and then the rooks'. */
    private static final List<Integer> HOMES = List.of(4, 0, 7, 60, 56, 63);

    /** The computer's first placing by ranks and files; the queen and a knight stay in reserve. */
    private static final String FIRST_BATCH = "R.B.KBNRPPPPPPPP";

    KingchessRules(Variant.Builder variant) {
        super(variant.array(Deployment.EMPTY_BOARD).hands().twist(new Batches()).build());
    }

    private static boolean placing(Position position) {
        return position.phase() % 2 == 1;
    }

    private static boolean kingInHand(Position position) {
        return position.hand().indexOf(Position.man('K', position.turn())) >= 0;
    }

    @Override
    public Optional<Move> choose(Position view, Level level, RandomGenerator random, Budget budget) {
        if (!placing(view) && !kingInHand(view)) {
            return Optional.empty();
        }
        List<Move> moves = moves(view);
        return moves.stream()
                .filter(move -> {
                    if (move.kind() != Move.Kind.DROP) {
                        return false;
                    }
                    int place = 8 * Deployment.rank(this, view, move) + (move.to() % 8);
                    return view.number() == 1
                            && place < FIRST_BATCH.length()
                            && FIRST_BATCH.charAt(place) == move.man();
                })
                .findFirst()
                .or(() -> Optional.of(Move.PASS).filter(moves::contains));
    }

    /** The search weighs one new man a turn. */
    @Override
    public List<Move> candidates(Position position) {
        return placing(position) && allowed(position, Move.PASS) ? List.of(Move.PASS) : moves(position);
    }

    /** A man is weighed only when the placing is over, so that it is seen whether he can be taken. */
    @Override
    public int evaluate(Position position) {
        return placing(position) ? -super.evaluate(play(position, Move.PASS)) : super.evaluate(position);
    }

    private static final class Batches implements Twist {
        @Override
        public Message explanation() {
            return Message.of("fairy.rules-kingchess");
        }

        @Override
        public Optional<Message> passName() {
            return Optional.of(Message.of("fairy.enough"));
        }

        @Override
        public void addMoves(VariantRules rules, Position position, List<Move> moves) {
            if (placing(position)) {
                moves.clear();
                moves.add(Move.PASS);
            }
            moves.addAll(Deployment.drops(rules, position));
        }

        @Override
        public Optional<Message> veto(VariantRules rules, Position before, Move move, Position after) {
            if (kingInHand(before) && move.man() != 'K') {
                return Optional.of(Message.of("fairy.king-first"));
            }
            Variant variant = rules.variant();
            boolean twin = move.kind() == Move.Kind.DROP
                    && move.man() == 'B'
                    && before.cells(before.turn())
                            .anyMatch(cell -> before.at(cell) == after.at(move.to())
                                    && variant.cell(cell).dark()
                                            == variant.cell(move.to()).dark());
            return twin ? Optional.of(Message.of("fairy.bishops-apart")) : Optional.empty();
        }

        @Override
        public void afterMove(VariantRules rules, Position before, Move move, Position.Draft after) {
            boolean drop = move.kind() == Move.Kind.DROP;
            after.phase &= ~1;
            for (int i = 0; i < HOMES.size(); i++) {
                int home = HOMES.get(i);
                if (home == move.from() || home == move.to()) {
                    boolean fresh = drop && move.man() == (i % 3 == 0 ? 'K' : 'R');
                    after.phase = fresh ? after.phase | (2 << i) : after.phase & ~(2 << i);
                }
            }
            if (!drop) {
                return;
            }
            after.clock = 0;
            int king = 3 * before.turn();
            for (int rook = king + 1; rook <= king + 2; rook++) {
                if ((after.phase & (2 << king)) != 0 && (after.phase & (2 << rook)) != 0) {
                    Circe.grant(rules.variant(), after, HOMES.get(king), HOMES.get(rook));
                }
            }
            if (Deployment.holds(after.finish(), before.turn())) {
                after.phase |= 1;
                DoubleMove.continueTurn(before, after);
            }
        }

        @Override
        public void decorate(Sketch sketch, VariantRules rules, Position position, boolean flipped) {
            sketch.draw(
                    Contour.line(new Point(0, 4), new Point(8, 4)),
                    Ink.stroke(Role.BLUE, 0.05).dashes());
            if (kingInHand(position) || placing(position)) {
                sketch.note(Message.of(placing(position) ? "fairy.place-more" : "fairy.king-first"));
            }
        }
    }
}
