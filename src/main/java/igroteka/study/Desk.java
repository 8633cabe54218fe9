package igroteka.study;

import igroteka.book.Setup;
import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.game.Game;
import igroteka.text.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The state of a board that all four modes share, and their one way to think. */
final class Desk<P, M> {
    /** What undo and redo restore. When it is {@code over}, the reader can only go back. */
    record Moment<P, M>(History<P, M> history, Feedback feedback, boolean over) {}

    private final Setup<P, M> setup;
    private final Thinker thinker;
    private Moment<P, M> now;
    private Pointer pointer = Pointer.NONE;
    private Runnable onChange = () -> {};
    private BooleanSupplier curtain = () -> false;
    private Runnable keeper = () -> {};
    private boolean thinking;
    private boolean waiting;
    private boolean helped;
    private boolean gathering;

    /** What a hint points at: some places to look among, or the picks of one move. */
    record Pointer(List<String> picks, boolean exact) {
        static final Pointer NONE = new Pointer(List.of(), false);
    }

    Desk(Setup<P, M> setup, Thinker thinker) {
        this.setup = setup;
        this.thinker = thinker;
        this.now = new Moment<>(setup.start(), Feedback.NONE, false);
    }

    Setup<P, M> setup() {
        return setup;
    }

    Game<P, M> game() {
        return setup.game();
    }

    Rules<P, M> rules() {
        return setup.game().rules();
    }

    Moment<P, M> now() {
        return now;
    }

    History<P, M> history() {
        return now.history();
    }

    P position() {
        return now.history().position();
    }

    Pointer pointer() {
        return pointer;
    }

    void show(History<P, M> history, Feedback feedback, boolean over) {
        now = new Moment<>(history, feedback, over);
        pointer = Pointer.NONE;
        changed();
    }

    /** Speaks without touching the board. */
    void say(Feedback feedback) {
        point(feedback, Pointer.NONE);
    }

    void point(Feedback feedback, Pointer at) {
        now = new Moment<>(now.history(), feedback, now.over());
        pointer = at;
        changed();
    }

    /** Works something out while the reader is free to move on, which cancels it. */
    <T> void think(Supplier<T> work, Consumer<T> then) {
        start(false);
        thinker.think(work, result -> finish(() -> then.accept(result)));
    }

    /** Works out something that the reader's next move depends on. */
    <T> void await(Supplier<T> work, Consumer<T> then) {
        start(true);
        thinker.think(work, result -> finish(() -> then.accept(result)));
    }

    /** Spends the time in which the reader thinks on work that nobody waits for. */
    void prepare(Runnable work) {
        thinker.prepare(work);
    }

    void pause(Runnable then) {
        start(true);
        thinker.pause(() -> finish(then));
    }

    /** Works out the answer to the move on the board. The time that this takes counts towards the pause before it. */
    <T> void answer(Supplier<T> work, Consumer<T> then) {
        long asked = System.nanoTime();
        start(true);
        Consumer<T> afterPause = result -> thinker.pause(
                Duration.ofNanos(System.nanoTime() - asked), () -> together(() -> finish(() -> then.accept(result))));
        thinker.settle(() -> thinker.think(work, afterPause));
    }

    private void start(boolean blocksMoves) {
        thinking = true;
        waiting = blocksMoves;
        changed();
    }

    private void finish(Runnable then) {
        thinking = false;
        waiting = false;
        then.run();
        changed();
    }

    void stopThinking() {
        thinker.cancel();
        thinking = false;
        waiting = false;
    }

    void curtainWhen(BooleanSupplier down) {
        curtain = down;
    }

    /** Whether the board is hidden until the next player is alone at the screen. */
    boolean curtained() {
        return curtain.getAsBoolean();
    }

    boolean thinking() {
        return thinking;
    }

    boolean waiting() {
        return waiting;
    }

    boolean acceptsMoves() {
        return !curtained()
                && !waiting
                && !now.over()
                && rules().outcome(position()).isEmpty();
    }

    /** From now on a solution counts as found with help. */
    void noteHelp() {
        helped = true;
        keeper.run();
    }

    boolean helped() {
        return helped;
    }

    void onChange(Runnable listener) {
        onChange = listener;
    }

    void keepWith(Runnable listener) {
        keeper = listener;
    }

    void changed() {
        if (!gathering) {
            keeper.run();
            onChange.run();
        }
    }

    /** Makes several changes and reports them as one, since the board is drawn anew for each report. */
    void together(Runnable changes) {
        boolean outer = gathering;
        gathering = true;
        try {
            changes.run();
        } finally {
            gathering = outer;
            changed();
        }
    }

    Message lastMoveName(History<P, M> history) {
        return game().moveName(history.previous().position(), history.lastMove().orElseThrow());
    }

    Message sideName(int player) {
        return game().sides().get(player).label();
    }

    /** Whose move it is or how the game ended, for a board with nobody's side taken. */
    Feedback state(History<P, M> history) {
        Optional<Outcome> ending = rules().ending(history);
        Feedback remark = Feedback.NONE.and(history.plies() == 0 ? Optional.empty() : game().remark(history));
        if (ending.isEmpty()) {
            return rules().players() == 1
                    ? remark
                    : remark.and(Optional.of(Message.of("study.to-move", sideName(rules().mover(history.position())))));
        }
        OptionalInt winner = ending.get().winner();
        Feedback reason = new Feedback(
                winner.isPresent()
                        ? Feedback.Tone.GOOD
                        : rules().players() == 1 ? Feedback.Tone.BAD : Feedback.Tone.PLAIN,
                List.of(ending.get().reason()));
        return rules().players() == 1
                ? reason
                : reason.and(Optional.of(
                        winner.isPresent()
                                ? Message.of("study.winner", sideName(winner.getAsInt()))
                                : Message.of("study.drawn")));
    }
}
