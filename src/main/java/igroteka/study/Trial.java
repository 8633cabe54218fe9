package igroteka.study;

import igroteka.book.Mode;
import igroteka.book.Setup;
import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.engine.goal.Judge;
import igroteka.engine.goal.Verdict;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.game.Game;
import igroteka.game.Typing;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A reader's moves played through a session with no window, each with its verdict at once. A diagram with no goal is
 * played against its opponent, and a move is a mistake if it is proved to lower the position's value.
 *
 * @param attempts what there is to save, if the diagram has a goal
 */
public record Trial(Status status, List<Step> steps, List<Attempt> attempts) {
    public enum Status {
        SOLVED,
        FAILED,
        OPEN
    }

    public static <P, M> Trial of(Setup<P, M> setup, List<String> moves) {
        Session<P, M> session = Session.repeatable(setup);
        List<Attempt> attempts = new ArrayList<>();
        session.onAttempt(attempts::add);
        Mode mode = setup.goal().isPresent() ? Mode.SOLVE : Mode.PLAY;
        if (session.mode() != mode) {
            session.switchTo(mode);
        }
        List<Step> steps = new ArrayList<>();
        Status status = Status.OPEN;
        for (String move : moves) {
            if (status == Status.OPEN) {
                Step step = step(session, move);
                steps.add(step);
                status = status(session, step);
                if (step.verdict() == Verdict.ILLEGAL) {
                    break;
                }
            }
        }
        if (!session.over()) {
            session.solving().ifPresent(solving -> attempts.add(solving.attempt(session.history(), false, "")));
        }
        return new Trial(status, steps, attempts);
    }

    private static <P, M> Step step(Session<P, M> session, String text) {
        if (session.over() && session.mode() == Mode.SOLVE) {
            session.restart();
        }
        History<P, M> before = session.history();
        if (!session.type(text)) {
            return new Step(
                    text,
                    Verdict.ILLEGAL,
                    "",
                    session.acceptsMoves() ? session.feedback().sentences() : List.of(Message.of("game.over")));
        }
        if (session.mode() == Mode.SOLVE) {
            return session.solving().flatMap(Solving::lastStep).orElseThrow();
        }
        Game<P, M> game = session.setup().game();
        History<P, M> after = session.history().upTo(before.plies() + 1);
        Verdict verdict = verdict(game.rules(), before.position(), after.position());
        List<Message> reason = verdict == Verdict.MISTAKE
                ? List.of(Message.of("study.value-lost"))
                : session.over() ? session.feedback().sentences() : List.of();
        return new Step(
                game.writeMove(before.position(), Typing.legalMove(game, before.position(), text)),
                verdict,
                Replies.after(game, after, session.history(), session.playing()::readersTurn),
                reason);
    }

    private static <P, M> Verdict verdict(Rules<P, M> rules, P before, P after) {
        Budget budget = Budget.nodes(Judge.READER_NODES);
        int side = rules.mover(before);
        return Analyst.of(rules, Map.of())
                .flatMap(analyst ->
                        Budget.attempt(() -> analyst.lead(after, side, budget) >= analyst.lead(before, side, budget)))
                .map(kept -> kept ? Verdict.CORRECT : Verdict.MISTAKE)
                .orElse(Verdict.UNPROVED);
    }

    private static <P, M> Status status(Session<P, M> session, Step step) {
        if (step.verdict() == Verdict.MISTAKE) {
            return Status.FAILED;
        }
        if (!session.over() || step.verdict() == Verdict.ILLEGAL) {
            return Status.OPEN;
        }
        if (session.mode() == Mode.SOLVE) {
            return session.feedback().tone() == Feedback.Tone.BAD
                    ? Status.FAILED
                    : session.solving().orElseThrow().collectedAll() ? Status.SOLVED : Status.OPEN;
        }
        Outcome outcome =
                session.setup().game().rules().ending(session.history()).orElseThrow();
        return outcome.lead(session.seating().side()) > 0 ? Status.SOLVED : Status.FAILED;
    }
}
