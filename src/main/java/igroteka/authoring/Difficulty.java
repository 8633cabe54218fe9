package igroteka.authoring;

import igroteka.engine.History;
import igroteka.engine.Listed;
import igroteka.engine.goal.Judge;
import igroteka.engine.goal.Ruling;
import igroteka.engine.goal.Task;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Standing;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How hard a task is, measured along a solution against the most stubborn replies.
 *
 * @param depth the turns at which the reader can go wrong
 * @param luck how many tosses of a coin it is as hard to call as to pass all those turns by guessing
 */
record Difficulty<P, M>(History<P, M> solution, int depth, double luck) {
    private static final int LONGEST_SOLUTION = 80;

    /** Where there are more moves than this, an even sample of them is judged. */
    private static final int MOST_JUDGED = 400;

    /** Nothing unless the task is proved within the budget and the reader can go wrong in it. */
    static <P, M> Optional<Difficulty<P, M>> of(Task<P, M> task, Budget budget) {
        Judge<P, M> judge = new Judge<>(task, () -> budget);
        if (!judge.soundness().orElse(false) || !(task.rules() instanceof Listed<P, M> rules)) {
            return Optional.empty();
        }
        Difficulty<P, M> sofar = new Difficulty<>(task.start(), 0, 0);
        Standing standing = judge.standing(task.start());
        while (standing == Standing.OPEN) {
            History<P, M> at = sofar.solution;
            Optional<M> move = judge.readersTurn(at) ? judge.hint(at) : judge.defence(at);
            if (move.isEmpty() || at.plies() == LONGEST_SOLUTION || budget.left() == 0) {
                return Optional.empty();
            }
            if (judge.readersTurn(at)) {
                Ruling<P, M> ruling = judge.rule(at, move.get());
                sofar = sofar.then(ruling.after(), odds(judge, at, rules.moves(at.position())));
                standing = ruling.standing();
            } else {
                sofar = sofar.then(at.then(rules, move.get()), 1);
                standing = judge.standing(sofar.solution);
            }
        }
        return standing == Standing.REACHED && sofar.depth > 0 && budget.left() > 0
                ? Optional.of(sofar)
                : Optional.empty();
    }

    /** How many moves there are for each one that keeps the goal. */
    private static <P, M> double odds(Judge<P, M> judge, History<P, M> at, List<M> moves) {
        int judged = Math.min(moves.size(), MOST_JUDGED);
        long good = IntStream.range(0, judged)
                .mapToObj(index -> moves.get(index * moves.size() / judged))
                .filter(move -> judge.keeps(at, move).orElse(false))
                .count();
        return (double) Math.max(1, judged) / Math.max(1, good);
    }

    /** The strict logarithm is the same to the last bit on every machine. */
    private Difficulty<P, M> then(History<P, M> after, double odds) {
        return new Difficulty<>(after, odds > 1 ? depth + 1 : depth, luck + StrictMath.log(odds) / StrictMath.log(2));
    }

    double points() {
        return depth + luck;
    }

    int level(List<Integer> scale) {
        return 1 + (int) scale.stream().filter(start -> points() >= start).count();
    }
}
