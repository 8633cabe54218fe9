package igroteka.engine.solve;

import igroteka.engine.History;
import igroteka.engine.Listed;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;

/** Tries every way through a puzzle that cannot repeat: go forward while you can, and step back when you cannot. */
public final class Backtracking {
    private Backtracking() {}

    /** Shows every finished attempt, solved or failed, to the visitor, in the order of the listed moves. */
    public static <P, M> void visitEndings(
            Listed<P, M> rules, History<P, M> sofar, Budget budget, Consumer<History<P, M>> visitor) {
        budget.spend();
        if (rules.outcome(sofar.position()).isPresent()) {
            visitor.accept(sofar);
            return;
        }
        for (M move : rules.moves(sofar.position())) {
            visitEndings(rules, sofar.then(rules, move), budget, visitor);
        }
    }

    /** How many sequences of moves solve the puzzle. */
    public static <P, M> long countSolutions(Listed<P, M> rules, P start, Budget budget) {
        LongAdder solutions = new LongAdder();
        visitEndings(rules, History.from(start), budget, ending -> {
            if (Aim.win(0).standing(rules, ending.position()) == Standing.REACHED) {
                solutions.increment();
            }
        });
        return solutions.sum();
    }
}
