package igroteka.study;

import igroteka.book.Mode;
import igroteka.book.Setup;
import igroteka.engine.History;
import igroteka.engine.Rules;
import igroteka.engine.goal.Judge;
import igroteka.engine.goal.Verdict;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * What a move is worth, in words, for a teacher or after a vote.
 *
 * @param rank higher is better
 */
public record Appraisal(Message move, Message worth, int rank) {
    /**
     * Judges the moves against the diagram's goal or, where it has none or is not being solved, by their values. It
     * searches, so it belongs off the window's thread.
     */
    static <P, M> List<Appraisal> of(Setup<P, M> setup, Mode mode, History<P, M> history, List<M> moves) {
        Budget budget = Budget.nodes(2 * Judge.READER_NODES);
        Rules<P, M> rules = setup.game().rules();
        P position = history.position();
        Optional<Judge<P, M>> judge = setup.task()
                .filter(task -> mode == Mode.SOLVE)
                .map(task -> new Judge<>(task, () -> budget))
                .filter(one -> one.readersTurn(history));
        Optional<Analyst<P, M>> analyst = Analyst.of(rules, Map.of());
        List<Appraisal> appraisals = new ArrayList<>();
        for (M move : moves) {
            Message name = setup.game().moveName(position, move);
            if (judge.isPresent()) {
                Verdict verdict = judge.get().rule(history, move).verdict();
                appraisals.add(new Appraisal(
                        name,
                        Message.of("classroom.worth-" + Names.of(verdict)),
                        verdict == Verdict.CORRECT ? 2 : verdict == Verdict.MISTAKE ? -2 : -1));
            } else {
                appraisals.add(analyst.flatMap(solver -> Budget.attempt(
                                () -> Integer.signum(solver.lead(position, move, rules.mover(position), budget))))
                        .map(lead -> new Appraisal(
                                name,
                                Message.of("classroom.worth-"
                                        + (rules.players() > 1
                                                ? Value.of(lead).result()
                                                : lead > 0 ? "correct" : "mistake")),
                                2 * lead))
                        .orElse(new Appraisal(name, Message.of("classroom.worth-unproved"), -1)));
            }
        }
        return appraisals;
    }

    /** The work of appraising every move on a session's board as it now stands, as one sentence for each worth, best first. */
    public static <P, M> Supplier<List<Message>> ofEveryMove(Session<P, M> session) {
        History<P, M> history = session.history();
        Mode mode = session.mode();
        Rules<P, M> rules = session.setup().game().rules();
        return () -> of(
                        session.setup(),
                        mode,
                        history,
                        Analyst.of(rules, Map.of())
                                .map(solver -> solver.moves(history.position()))
                                .orElse(List.of()))
                .stream()
                .sorted(Comparator.comparingInt(appraisal -> -appraisal.rank()))
                .collect(Collectors.groupingBy(
                        Appraisal::worth, LinkedHashMap::new, Collectors.mapping(Appraisal::move, Collectors.toList())))
                .entrySet()
                .stream()
                .map(group -> Message.of("classroom.worth-group", group.getKey(), group.getValue()))
                .toList();
    }
}
