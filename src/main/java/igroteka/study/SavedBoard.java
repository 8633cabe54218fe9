package igroteka.study;

import igroteka.book.Diagram;
import igroteka.book.Fault;
import igroteka.book.Mode;
import igroteka.book.Setup;
import igroteka.engine.History;
import igroteka.engine.goal.Goal;
import igroteka.text.BadInput;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * An unfinished game or puzzle, as text that outlasts the program.
 *
 * @param setting what the diagram asked when the board was saved; under another setting the board is not put back
 * @param moves both sides' moves from {@code start}
 * @param turns how many moves had been made before each of the reader's that can be undone
 * @param found the solutions collected so far
 */
public record SavedBoard(
        String diagram,
        String setting,
        Map<String, String> rules,
        Mode mode,
        Seating seating,
        String start,
        List<String> moves,
        List<Integer> turns,
        List<String> found,
        boolean helped) {
    /** What is worth keeping of a session; a failed attempt is kept as it stood before its last move. */
    public static <P, M> Optional<SavedBoard> of(Session<P, M> session) {
        Setup<P, M> setup = session.setup();
        Mode mode = session.mode();
        List<String> found = session.solving()
                .filter(solving -> mode == Mode.SOLVE && !solving.collectedAll())
                .map(Solving::solutions)
                .orElse(List.of());
        List<Integer> turns = session.takebacks().plies();
        History<P, M> history = session.history();
        if (session.over()) {
            boolean failed = mode == Mode.SOLVE && session.feedback().tone() == Feedback.Tone.BAD && !turns.isEmpty();
            history = failed ? history.upTo(turns.get(turns.size() - 1)) : setup.start();
            turns = turns.subList(0, failed ? turns.size() - 1 : 0);
        }
        // A change of seats empties the undo list, but the game goes on.
        boolean underWay = mode == Mode.PLAY && history.plies() > setup.start().plies() + 1;
        if (mode == Mode.SHOW || turns.isEmpty() && found.isEmpty() && !underWay) {
            return Optional.empty();
        }
        return Optional.of(new SavedBoard(
                setup.diagram().id(),
                setting(setup),
                setup.rules(),
                mode,
                session.seating(),
                setup.game().writePosition(history.upTo(0).position()),
                history.steps().stream()
                        .map(step -> Replies.written(setup.game(), step))
                        .toList(),
                List.copyOf(turns),
                found,
                session.helped()));
    }

    private static <P, M> String setting(Setup<P, M> setup) {
        return HexFormat.of()
                .toHexDigits(String.join(
                                " ",
                                setup.type().name(),
                                new TreeMap<>(setup.diagram().rules()).toString(),
                                setup.game().writePosition(setup.start().position()),
                                setup.goal().map(Goal::toString).orElse(""),
                                String.valueOf(setup.side().orElse(-1)))
                        .hashCode());
    }

    /** A session at this board; nothing if the diagram or its game has changed too much for that. */
    public Optional<Session<?, ?>> reopen(Diagram now, Thinker thinker) {
        try {
            return reopen(Setup.adjusted(now, rules), thinker);
        } catch (BadInput | Fault changed) {
            return Optional.empty();
        }
    }

    private <P, M> Optional<Session<?, ?>> reopen(Setup<P, M> setup, Thinker thinker) {
        if (!setting.equals(setting(setup))) {
            return Optional.empty();
        }
        History<P, M> history = Replay.played(setup.game(), start, moves);
        Session<P, M> session = Session.of(setup, thinker);
        boolean fits = mode != Mode.SHOW
                && session.modes().contains(mode)
                && session.rivals().contains(seating.rival())
                && seating.side() >= 0
                && seating.side() < setup.game().rules().players()
                && turns.stream().allMatch(ply -> ply >= 0 && ply < history.plies());
        if (!fits) {
            session.suspend();
            return Optional.empty();
        }
        session.playing().seat(seating);
        session.solving().ifPresent(solving -> solving.collect(found));
        session.enter(mode);
        turns.forEach(ply ->
                session.takebacks().record(history.upTo(ply), history.moves().get(ply)));
        if (helped) {
            session.noteHelp();
        }
        session.overlays().touch();
        session.place(history);
        return Optional.of(session);
    }
}
