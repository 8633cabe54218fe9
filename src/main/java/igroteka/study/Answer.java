package igroteka.study;

import igroteka.book.Setup;
import igroteka.engine.History;
import igroteka.engine.goal.Judge;
import igroteka.engine.goal.Ruling;
import igroteka.engine.goal.Task;
import igroteka.engine.solve.Standing;
import igroteka.picture.Picture;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A diagram's solution, for a key: the author's line or, where there is none, one that the judge finds.
 *
 * @param moves both sides' moves from where solving starts
 * @param end the board after them
 */
public record Answer(List<Message> moves, Picture end) {
    private static final int LONGEST = 400;

    /** Nothing if the diagram has neither a line nor a goal that can be reached. It may search. */
    public static <P, M> Optional<Answer> of(Setup<P, M> setup) {
        History<P, M> line = setup.script().mainLine();
        History<P, M> end = line.plies() > setup.start().plies()
                ? line
                : setup.task().map(Answer::found).orElse(setup.start());
        List<Message> moves = end.steps().stream()
                .skip(setup.start().plies())
                .map(step -> setup.game()
                        .moveName(step.previous().position(), step.lastMove().orElseThrow()))
                .toList();
        return moves.isEmpty() ? Optional.empty() : Optional.of(new Answer(moves, Still.of(setup, end, Set.of())));
    }

    private static <P, M> History<P, M> found(Task<P, M> task) {
        Judge<P, M> judge = new Judge<>(task, Judge.READER_NODES);
        History<P, M> line = task.start();
        Standing standing = judge.standing(line);
        while (standing == Standing.OPEN && line.plies() < LONGEST) {
            boolean own = judge.readersTurn(line);
            Optional<M> move = own ? judge.hint(line) : judge.defence(line);
            if (move.isEmpty()) {
                break;
            }
            Optional<Ruling<P, M>> ruling = own ? Optional.of(judge.rule(line, move.get())) : Optional.empty();
            line = ruling.isPresent() ? ruling.get().after() : line.then(task.rules(), move.get());
            standing = ruling.isPresent() ? ruling.get().standing() : judge.standing(line);
        }
        return line;
    }
}
