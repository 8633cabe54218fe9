package igroteka.engine.goal;

import igroteka.engine.History;
import igroteka.engine.Tallied;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/**
 * A goal as the solvers see it: an aim, and the moves allowed for it. Goals such as {@code shortest} have to be solved
 * before their terms are known.
 *
 * @param proved false if the best result was past the budget, so the author's line sets the standard
 */
record Terms(Aim aim, int moves, boolean proved) {
    static <P, M> Terms of(Task<P, M> task, Optional<Analyst<P, M>> analyst, Budget budget) {
        Goal goal = task.goal();
        int side = task.side();
        return switch (goal.kind()) {
            case SOLVE, COLLECT -> new Terms(Aim.win(side), Aim.UNLIMITED, true);
            case WIN, WITHIN -> new Terms(Aim.win(side), goal.number(), true);
            case DRAW, SURVIVE -> new Terms(new Aim.Lead(side, 0), goal.number(), true);
            case AVOID -> new Terms(new Aim.Avoid(side, goal.condition()), goal.number(), true);
            case MATE, HELPMATE, SELFMATE, STALEMATE, REACH, HELPREACH ->
                new Terms(
                        new Aim.Reach(side, goal.neededCondition().orElseThrow(), goal.helped()), goal.number(), true);
            case SHORTEST, FEWEST, MOST, BEST ->
                analyst.flatMap(solver -> Budget.attempt(() -> optimum(task, solver, budget)))
                        .orElseGet(() -> authors(task));
        };
    }

    private static <P, M> Terms optimum(Task<P, M> task, Analyst<P, M> analyst, Budget budget) {
        P start = task.start().position();
        Predicate<Terms> reachable =
                terms -> analyst.prospect(start, terms.aim, terms.moves, budget).reachable();
        Terms any = new Terms(Aim.win(task.side()), Aim.UNLIMITED, true);
        if (task.goal().kind() == Goal.Kind.BEST) {
            return new Terms(new Aim.Lead(task.side(), analyst.lead(start, task.side(), budget)), Aim.UNLIMITED, true);
        }
        if (!reachable.test(any)) {
            return any;
        }
        IntFunction<Terms> terms = limit -> limitedTo(task, limit, true);
        int limit = 0;
        if (task.goal().kind() == Goal.Kind.MOST) {
            while (reachable.test(terms.apply(limit + 1))) {
                limit++;
            }
        } else {
            while (!reachable.test(terms.apply(limit))) {
                limit++;
            }
        }
        return terms.apply(limit);
    }

    private static <P, M> Terms authors(Task<P, M> task) {
        if (task.lines().isEmpty() || task.goal().kind() == Goal.Kind.BEST) {
            return new Terms(Aim.win(task.side()), Aim.UNLIMITED, false);
        }
        History<P, M> line = task.lines().get(0);
        return limitedTo(
                task,
                task.goal().kind() == Goal.Kind.SHORTEST
                        ? task.movesMade(line)
                        : ((Tallied<P, M>) task.rules()).tally(line.position()),
                false);
    }

    private static Terms limitedTo(Task<?, ?> task, int limit, boolean proved) {
        return switch (task.goal().kind()) {
            case FEWEST -> new Terms(new Aim.Tally(0, limit), Aim.UNLIMITED, proved);
            case MOST -> new Terms(new Aim.Tally(limit, Aim.UNLIMITED), Aim.UNLIMITED, proved);
            default -> new Terms(Aim.win(task.side()), limit, proved);
        };
    }
}
