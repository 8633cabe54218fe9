package igroteka.study;

import static igroteka.games.Plays.said;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.book.Diagram;
import igroteka.book.Mode;
import igroteka.book.Setup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    private static final String QUEENS = "game: queens\nrules: {size: 4}\nmode: solve\nhints: [Не с угла.]\n";

    /** Keeps a thought until the test lets it finish. */
    private static final class SlowThinker implements Thinker {
        private Runnable pending = () -> {};
        private Duration seen = Duration.ZERO;

        @Override
        public <T> void think(Supplier<T> work, Consumer<T> then) {
            pending = () -> then.accept(work.get());
        }

        @Override
        public void pause(Runnable then) {
            pending = then;
        }

        @Override
        public void pause(Duration seen, Runnable then) {
            this.seen = seen;
            pause(then);
        }

        @Override
        public void cancel() {
            pending = () -> {};
        }

        void finish() {
            Runnable thought = pending;
            cancel();
            thought.run();
        }
    }

    private static Session<?, ?> session(String block) {
        return Session.repeatable(Setup.of(Diagram.parse(block)));
    }

    private static <P, M> String position(Session<P, M> session) {
        return session.setup().game().writePosition(session.history().position());
    }

    @Test
    void aDeadEndInAPuzzleIsToldOnlyWhenAsked() {
        Session<?, ?> session = session(QUEENS);
        session.pick("a1");
        assertEquals("", said(session));
        session.askProspect();
        assertTrue(said(session).startsWith("It cannot be finished from here."), said(session));
    }

    @Test
    void aMoveAndItsReplyEachRedrawTheBoardOnce() {
        SlowThinker thinker = new SlowThinker();
        Session<?, ?> session = Session.of(Setup.of(Diagram.parse("game: mnk\nmode: play\nopponent: easy\n")), thinker);
        List<String> reports = new ArrayList<>();
        session.onChange(() -> reports.add(session.history().plies() + (session.thinking() ? " thinking" : "")));
        session.pick("b2");
        thinker.finish();
        thinker.finish();
        assertEquals(List.of("1 thinking", "2"), reports);
    }

    @Test
    void aBrokenRuleIsToldAtOnceAndChangesNothing() {
        Session<?, ?> session = session(QUEENS);
        session.pick("a1");
        session.pick("c3");
        assertEquals("The queen on a1 attacks c3 along the diagonal.", said(session));
        assertEquals("queens=a1", position(session));
    }

    @Test
    void hintsClimbFromAnIdeaThroughAnAreaToTheMove() {
        Session<?, ?> session = session(QUEENS);
        List<String> hints = new ArrayList<>();
        for (int asked = 0; asked < 3; asked++) {
            session.hint();
            hints.add(said(session));
        }
        assertEquals("Не с угла.", hints.get(0));
        assertTrue(
                hints.get(1).startsWith("A good move is one of these")
                        && hints.get(1).contains("b1"),
                hints.get(1));
        assertEquals("Try b1.", hints.get(2));
    }

    @Test
    void aSolutionIsRecordedWithItsMovesAndWhetherItWasHelped() {
        Session<?, ?> session = session("id: four\n" + QUEENS);
        List<Attempt> attempts = new ArrayList<>();
        session.onAttempt(attempts::add);
        List<String> moves = List.of("a2", "b4", "c1", "d3");
        moves.forEach(session::pick);
        session.restart();
        session.overlays().toggle(session.setup().game().overlays().get(0));
        moves.forEach(session::pick);
        assertEquals(
                new Attempt(
                        "four",
                        "queens",
                        Map.of("size", "4"),
                        "queens=",
                        "solve",
                        0,
                        moves,
                        true,
                        false,
                        "queens=a2,b4,c1,d3"),
                attempts.get(0));
        assertTrue(attempts.get(1).helped());
    }

    @Test
    void solvingAtAnotherSizeEarnsNoTick() {
        Session<?, ?> session = Session.repeatable(Setup.adjusted(Diagram.parse(QUEENS), Map.of("size", "1")));
        List<Attempt> attempts = new ArrayList<>();
        session.onAttempt(attempts::add);
        session.pick("a1");
        assertEquals(Feedback.Tone.TRIUMPH, session.feedback().tone());
        assertFalse(attempts.get(0).solved());
    }

    @Test
    void theSameSolutionTwiceIsCollectedOnce() {
        Setup<?, ?> setup = Setup.of(Diagram.parse(QUEENS + "goal: collect 2"));
        assertEquals(
                Trial.Status.OPEN,
                Trial.of(setup, List.of("a2 b4 c1 d3 d3 c1 b4 a2".split(" "))).status());
        assertEquals(
                Trial.Status.SOLVED,
                Trial.of(setup, List.of("a2 b4 c1 d3 a3 b1 c4 d2".split(" "))).status());
    }

    @Test
    void undoAndRedoRetraceTheMoves() {
        Session<?, ?> session = session(QUEENS);
        List.of("a2", "b4", "b4", "b4").forEach(session::pick);
        assertEquals("queens=a2", position(session));
        session.undo();
        assertEquals("queens=a2,b4", position(session));
        session.undo();
        session.redo();
        session.redo();
        assertEquals("queens=a2", position(session));
        assertFalse(session.canRedo());
    }

    @Test
    void theComputersThinkingCountsTowardsThePauseBeforeItsMove() throws InterruptedException {
        SlowThinker thinker = new SlowThinker();
        Session<?, ?> session = Session.of(Setup.of(Diagram.parse("game: mnk\nmode: play\nopponent: easy\n")), thinker);
        session.pick("b2");
        Thread.sleep(20);
        thinker.finish();
        assertTrue(thinker.seen.toMillis() >= 20, thinker.seen.toString());
        assertFalse(session.acceptsMoves());

        thinker.finish();
        assertEquals(2, session.history().plies());
        assertTrue(session.acceptsMoves());
    }

    @Test
    void aHintThatComesAfterTheReaderHasMovedOnIsDropped() {
        SlowThinker thinker = new SlowThinker();
        Session<?, ?> session = Session.of(Setup.of(Diagram.parse(QUEENS)), thinker);
        session.hint();
        assertTrue(session.thinking());
        session.pick("a2");
        thinker.finish();
        assertEquals("", said(session));
        assertFalse(session.thinking());
    }

    @Test
    void aMoveOffTheShownLineGoesOnAsExploring() {
        Session<?, ?> session = session("game: queens\nmode: show\nline: a1 {corner} b5 (b7 c4) c8");
        session.redo();
        assertEquals("corner", said(session));
        session.pick("b7");
        session.redo();
        assertEquals(List.of(Mode.SHOW, "queens=a1,b7,c4"), List.of(session.mode(), position(session)));
        session.pick("d6");
        assertEquals(Mode.EXPLORE, session.mode());
    }

    @Test
    void exploringValuesEveryMoveOnRequest() {
        Session<?, ?> session = session("game: queens\nrules: size=4\nposition: queens=a2");
        session.valueMoves(true);
        assertEquals("These lead to a solution: c1, d3, b4.", said(session));
    }

    @ParameterizedTest
    @ValueSource(strings = {"c2", "C2", "с2", "С2", " c2 "})
    void aSquareIsReadInAnyCaseAndWithALookAlikeLetter(String typed) {
        Session<?, ?> session = session("game: queens");
        assertTrue(session.type(typed));
        assertEquals("queens=c2", position(session));
    }
}
