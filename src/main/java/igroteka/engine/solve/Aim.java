package igroteka.engine.solve;

import igroteka.engine.Conditioned;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.engine.Tallied;
import java.util.Optional;

/** What one side is trying to force, against all the others together. */
public sealed interface Aim {
    /** As a number of moves: as many as it takes. */
    int UNLIMITED = 1 << 20;

    int side();

    <P, M> Standing standing(Rules<P, M> rules, P position);

    /** Whether it is enough that nothing goes wrong, so that endless play or the last allowed move is a success. */
    boolean defensive();

    /** Whether the other players help. */
    default boolean helped() {
        return false;
    }

    static Aim win(int side) {
        return new Lead(side, 1);
    }

    /** To end the game at least this far ahead: 1 wins or solves a puzzle, 0 draws. */
    record Lead(int side, int atLeast) implements Aim {
        @Override
        public <P, M> Standing standing(Rules<P, M> rules, P position) {
            Optional<Outcome> outcome = rules.outcome(position);
            return outcome.isEmpty() ? Standing.OPEN : Standing.of(outcome.get().lead(side) >= atLeast);
        }

        @Override
        public boolean defensive() {
            return atLeast <= 0;
        }
    }

    /** To bring about a condition that the rules name. */
    record Reach(int side, String condition, boolean helped) implements Aim {
        @Override
        public <P, M> Standing standing(Rules<P, M> rules, P position) {
            if (((Conditioned<P, M>) rules).holds(condition, position, side)) {
                return Standing.REACHED;
            }
            return rules.outcome(position).isPresent() ? Standing.MISSED : Standing.OPEN;
        }

        @Override
        public boolean defensive() {
            return false;
        }
    }

    /** To keep such a condition from coming about. */
    record Avoid(int side, String condition) implements Aim {
        @Override
        public <P, M> Standing standing(Rules<P, M> rules, P position) {
            if (((Conditioned<P, M>) rules).holds(condition, position, side)) {
                return Standing.MISSED;
            }
            return rules.outcome(position).isPresent() ? Standing.REACHED : Standing.OPEN;
        }

        @Override
        public boolean defensive() {
            return true;
        }
    }

    /** To solve a puzzle with a tally from {@code least} to {@code most}. */
    record Tally(int least, int most) implements Aim {
        @Override
        public int side() {
            return 0;
        }

        @Override
        public <P, M> Standing standing(Rules<P, M> rules, P position) {
            int tally = ((Tallied<P, M>) rules).tally(position);
            Standing solved = win(0).standing(rules, position);
            return tally > most || solved == Standing.REACHED && tally < least ? Standing.MISSED : solved;
        }

        @Override
        public boolean defensive() {
            return false;
        }
    }
}
