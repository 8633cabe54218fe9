package igroteka.authoring;

import igroteka.engine.History;
import igroteka.engine.Listed;
import igroteka.engine.goal.Goal;
import igroteka.engine.goal.Judge;
import igroteka.engine.goal.Ruling;
import igroteka.engine.goal.Task;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Standing;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How hard a task is, measured along a solution against the most stubborn replies.
 *
 * @param depth how many moves the reader makes
 * @param luck how many tosses of a coin it is as hard to call as to make them all by guessing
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
        boolean unhurried =
                task.goal().kind() == Goal.Kind.WIN && task.goal().number() == Aim.UNLIMITED && !rules.repeats();
        Difficulty<P, M> sofar = new Difficulty<>(task.start(), 0, 0);
        Standing standing = judge.standing(task.start());
        while (standing == Standing.OPEN) {
            History<P, M> at = sofar.solution;
            Optional<M> move = unhurried
                    ? plainMove(judge, rules, at)
                    : judge.readersTurn(at) ? judge.hint(at) : judge.defence(at);
            if (move.isEmpty() || at.plies() == LONGEST_SOLUTION || budget.left() == 0) {
                return Optional.empty();
            }
            if (judge.readersTurn(at)) {
                Ruling<P, M> ruling = judge.rule(at, move.get());
                double odds = odds(judge, at, rules.moves(at.position()));
                if (odds == 1 && sofar.depth == 0 && rules.players() > 1) {
                    // A position in which any move wins is not a problem yet.
                    return Optional.empty();
                }
                sofar = new Difficulty<>(ruling.after(), sofar.depth + 1, sofar.luck + tosses(odds));
                standing = ruling.standing();
            } else {
                sofar = new Difficulty<>(at.then(rules, move.get()), sofar.depth, sofar.luck);
                standing = judge.standing(sofar.solution);
            }
        }
        return standing == Standing.REACHED && sofar.luck > 0 && budget.left() > 0
                ? Optional.of(sofar)
                : Optional.empty();
    }

    /**
     * Where any win will do, its length is not worth a search: the reader takes the win that leaves fewest replies, and
     * the defence the reply that leaves most room for a mistake.
     */
    private static <P, M> Optional<M> plainMove(Judge<P, M> judge, Listed<P, M> rules, History<P, M> at) {
        Function<M, List<M>> replies = move -> Optional.of(rules.play(at.position(), move))
                .filter(after -> rules.outcome(after).isEmpty())
                .map(rules::moves)
                .orElse(List.of());
        Stream<M> moves = rules.moves(at.position()).stream();
        return judge.readersTurn(at)
                ? moves.filter(move -> judge.keeps(at, move).orElse(false))
                        .min(Comparator.comparingInt(move -> replies.apply(move).size()))
                : moves.map(move -> Map.entry(move, odds(judge, at.then(rules, move), replies.apply(move))))
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey);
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
    private static double tosses(double odds) {
        return StrictMath.log(odds) / StrictMath.log(2);
    }

    double points() {
        return depth + luck;
    }

    int level(List<Integer> scale) {
        return 1 + (int) scale.stream().filter(start -> points() >= start).count();
    }
}
