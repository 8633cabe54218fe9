package igroteka.games.chess;

import igroteka.engine.Outcome;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.text.Message;
import java.util.Optional;

/** Chess in which the first check wins, on bit boards. */
final class FirstCheckRules extends OrthodoxRules {
    /** How far a win is sought when no number of moves is given. */
    private static final int GLANCE = 5;

    FirstCheckRules(Variant variant) {
        super(variant);
    }

    @Override
    public Optional<Outcome> outcome(Bitboards position) {
        return inCheck(position)
                ? Optional.of(Outcome.win(
                        1 - position.turn(), Message.of("fairy.first-check", ChessRules.sideName(1 - position.turn()))))
                : super.outcome(position);
    }

    @Override
    public Optional<Prospect<Move>> prospect(Bitboards position, Aim aim, int moves, Budget budget) {
        if (!(aim instanceof Aim.Lead lead)) {
            return Optional.empty();
        }
        if (lead.atLeast() == 1) {
            boolean attacking = position.turn() == aim.side();
            Race race = new Race(budget);
            for (int limit = 1; limit <= (moves == Aim.UNLIMITED ? GLANCE : moves); limit++) {
                if (attacking ? race.attack(position, limit) : race.defend(position, limit)) {
                    return Optional.of(Prospect.in(2 * limit - (attacking ? 1 : 0)));
                }
            }
        }
        if (moves == Aim.UNLIMITED) {
            throw new Budget.Exhausted();
        }
        return lead.atLeast() == 1 ? Optional.of(Prospect.of(false)) : Optional.empty();
    }

    /** A search for a forced check, which tries first the move that last decided a position at the same depth. */
    private static final class Race {
        private static final int DEPTHS = 16;

        private final Budget budget;
        private final int[] threats = new int[DEPTHS];
        private final int[] defences = new int[DEPTHS];

        Race(Budget budget) {
            this.budget = budget;
        }

        private int[] ordered(Bitboards position, int first) {
            budget.spend();
            int[] moves = Generator.list(position);
            for (int i = 1; i < moves.length; i++) {
                if (moves[i] == first) {
                    moves[i] = moves[0];
                    moves[0] = first;
                }
            }
            return moves;
        }

        boolean attack(Bitboards position, int left) {
            for (int move : ordered(position, threats[left % DEPTHS])) {
                Bitboards after = position.play(move);
                if (after.exposed(true) || (left > 1 && defend(after, left - 1))) {
                    threats[left % DEPTHS] = move;
                    return true;
                }
            }
            return false;
        }

        boolean defend(Bitboards position, int left) {
            int[] moves = ordered(position, defences[left % DEPTHS]);
            for (int move : moves) {
                Bitboards after = position.play(move);
                if (after.exposed(true) || !(attack(after, 1) || (left > 1 && attack(after, left)))) {
                    defences[left % DEPTHS] = move;
                    return false;
                }
            }
            return moves.length > 0;
        }
    }
}
