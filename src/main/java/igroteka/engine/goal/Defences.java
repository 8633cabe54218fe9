package igroteka.engine.goal;

import igroteka.engine.History;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Standing;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the defences that a reader who has solved a task has still to meet. */
public final class Defences<P, M> {
    private static final long NODES = 200_000;

    private final Task<P, M> task;
    private final Judge<P, M> judge;

    /** All the work of one object shares a small budget, past which only the author's defences are offered. */
    public Defences(Task<P, M> task) {
        Budget budget = Budget.nodes(NODES);
        this.task = task;
        this.judge = new Judge<>(task, () -> budget);
    }

    /**
     * The game after a move of the other side that none of the won lines has met: the author's side lines first, then
     * the replies that call for a different answer, in each case the earliest.
     */
    public Optional<History<P, M>> next(List<History<P, M>> won) {
        List<History<P, M>> steps = won.stream()
                .flatMap(line -> line.steps().stream())
                .filter(step -> step.plies() > task.start().plies())
                .toList();
        Set<P> met = steps.stream().map(History::position).collect(Collectors.toSet());
        List<History<P, M>> forks = steps.stream()
                .map(History::previous)
                .filter(fork -> !judge.readersTurn(fork))
                .sorted(Comparator.comparingInt(History::plies))
                .toList();
        return unmet(forks, judge::authorMoves, met)
                .filter(defence ->
                        judge.prospect(defence).map(Prospect::reachable).orElse(true))
                .findFirst()
                .or(() -> unmet(forks, judge::moves, met)
                        .filter(defence -> real(defence, steps))
                        .findFirst());
    }

    private Stream<History<P, M>> unmet(List<History<P, M>> forks, Function<History<P, M>, List<M>> moves, Set<P> met) {
        return forks.stream()
                .flatMap(fork -> moves.apply(fork).stream().map(move -> fork.then(task.rules(), move)))
                .filter(defence -> !met.contains(defence.position()) && judge.standing(defence) == Standing.OPEN);
    }

    /**
     * A real defence makes all the answers that the reader has given at this fork fail, yet can be beaten. One that
     * merely ignores a threat, and loses at once where the other held on, is not real.
     */
    private boolean real(History<P, M> defence, List<History<P, M>> steps) {
        P fork = defence.previous().position();
        List<History<P, M>> answers = steps.stream()
                .filter(step -> step.plies() == defence.plies() + 1
                        && step.upTo(defence.plies() - 1).position().equals(fork))
                .toList();
        List<M> moves = judge.moves(defence);
        return judge.readersTurn(defence)
                && answers.stream()
                        .map(step -> step.lastMove().orElseThrow())
                        .noneMatch(answer -> moves.contains(answer)
                                && judge.keeps(defence, answer).orElse(true))
                && (answers.stream().allMatch(this::reached)
                        || moves.stream().noneMatch(move -> reached(defence.then(task.rules(), move))))
                && judge.prospect(defence).filter(Prospect::reachable).isPresent();
    }

    private boolean reached(History<P, M> history) {
        return judge.standing(history) == Standing.REACHED;
    }
}
