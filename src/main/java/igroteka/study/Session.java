package igroteka.study;

import igroteka.book.Mode;
import igroteka.book.Script;
import igroteka.book.Setup;
import igroteka.engine.Concealed;
import igroteka.engine.History;
import igroteka.engine.goal.Judge;
import igroteka.engine.opponent.Opponent;
import igroteka.engine.solve.Budget;
import igroteka.game.Demonstration;
import igroteka.game.Overlay;
import igroteka.game.Typing;
import igroteka.picture.Picture;
import igroteka.text.BadInput;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One reader at one diagram: all that a window or a command can do with a board. It belongs to one thread, and hands
 * slow work to its {@link Thinker}.
 */
public final class Session<P, M> {
    private final Desk<P, M> desk;
    private final Setup<P, M> setup;
    private final Picker<P, M> picker;
    private final Takebacks<P, M> takebacks = new Takebacks<>();
    private final Optional<Solving<P, M>> solving;
    private final Playing<P, M> playing;
    private final Exploring<P, M> exploring;
    private final Set<String> overlays;
    private Showing<P, M> showing;
    private Mode mode;
    private Consumer<Attempt> journal = attempt -> {};

    /** A session whose computer thinks by the clock and varies its play. */
    public static <P, M> Session<P, M> of(Setup<P, M> setup, Thinker thinker) {
        Random random = new Random();
        return new Session<>(setup, thinker, new Opponent<>(setup.game().rules(), random), random);
    }

    /** A session that thinks at once and plays the same way every time. */
    public static <P, M> Session<P, M> repeatable(Setup<P, M> setup) {
        Random random = new Random(0);
        return new Session<>(
                setup,
                Thinker.AT_ONCE,
                new Opponent<>(setup.game().rules(), random, () -> Budget.nodes(Judge.READER_NODES / 4)),
                random);
    }

    private Session(Setup<P, M> setup, Thinker thinker, Opponent<P, M> computer, Random random) {
        this.setup = setup;
        desk = new Desk<>(setup, thinker);
        picker = new Picker<>(setup.game());
        solving = setup.task().map(task -> new Solving<>(desk, task, attempt -> journal.accept(attempt)));
        playing = new Playing<>(desk, computer, random);
        exploring = new Exploring<>(desk);
        showing = new Showing<>(desk, setup.script(), this::depart);
        mode = setup.mode();
        overlays = new HashSet<>(setup.overlays());
        overlays(Overlay.Kind.OPENING).forEach(overlay -> overlays.add(overlay.name()));
        conduct().resume(conduct().origin());
    }

    public Setup<P, M> setup() {
        return setup;
    }

    /** The listener hears of every change to what is shown. */
    public void onChange(Runnable listener) {
        desk.onChange(listener);
    }

    /** The listener gets every attempt that ends, before the board says so. */
    public void onAttempt(Consumer<Attempt> listener) {
        journal = listener;
    }

    private Conduct<P, M> conduct() {
        return switch (mode) {
            case SHOW -> showing;
            case SOLVE -> solving.orElseThrow();
            case PLAY -> playing;
            case EXPLORE -> exploring;
        };
    }

    public Mode mode() {
        return mode;
    }

    /** The diagram's own mode first, then the others that make sense for it. */
    public List<Mode> modes() {
        return Stream.of(setup.mode(), Mode.SOLVE, Mode.PLAY, Mode.SHOW, Mode.EXPLORE)
                .distinct()
                .filter(other -> other == setup.mode()
                        || switch (other) {
                            case SHOW -> !setup.script().entries().isEmpty();
                            case SOLVE -> solving.isPresent();
                            case PLAY -> desk.rules().players() > 1;
                            case EXPLORE -> true;
                        })
                .toList();
    }

    /** Solving and showing start from their beginning; play and exploring go on from the board as it stands. */
    public void switchTo(Mode other) {
        boolean goesOn =
                other == Mode.EXPLORE || other == Mode.PLAY && !desk.now().over();
        showing = new Showing<>(desk, setup.script(), this::depart);
        enter(other);
        place(goesOn ? desk.history() : conduct().origin());
    }

    private void enter(Mode other) {
        if (other != Mode.SOLVE && other != setup.mode()) {
            desk.noteHelp();
        }
        if (other != Mode.EXPLORE) {
            takebacks.clear();
        }
        mode = other;
    }

    private void depart(M move) {
        enter(Mode.EXPLORE);
        make(move);
    }

    private void place(History<P, M> history) {
        desk.stopThinking();
        picker.clear();
        conduct().resume(history);
    }

    public void restart() {
        takebacks.clear();
        place(conduct().origin());
    }

    /** Drops whatever the computer is thinking about, because the reader has moved on. */
    public void suspend() {
        if (desk.waiting() && mode == Mode.SOLVE && takebacks.canUndo()) {
            undo();
        }
        desk.stopThinking();
    }

    /** The reader is back: the computer makes a move that it still owes. */
    public void wake() {
        boolean owed =
                mode == Mode.PLAY && !playing.readersTurn(desk.history()) || mode == Mode.SOLVE && !takebacks.canUndo();
        if (owed && !desk.thinking() && !desk.now().over()) {
            conduct().resume(desk.history());
        }
    }

    public History<P, M> history() {
        return desk.history();
    }

    public Feedback feedback() {
        return desk.now().feedback();
    }

    public boolean thinking() {
        return desk.thinking();
    }

    /** Whether the game or the attempt has ended. */
    public boolean over() {
        return desk.now().over();
    }

    public boolean acceptsMoves() {
        return !desk.waiting()
                && !over()
                && desk.rules().outcome(desk.position()).isEmpty();
    }

    /** The position as the one who is to move sees it. */
    private P seen() {
        return Concealed.view(desk.rules(), desk.position(), desk.rules().mover(desk.position()));
    }

    /** The picks of the move in hand. */
    public List<String> picks() {
        return picker.picks();
    }

    /** The picks that can come next. */
    public Set<String> offered() {
        return acceptsMoves() ? picker.offer(seen()).next() : Set.of();
    }

    /** Whether the picks so far make a move, though it could go on. */
    public boolean canFinishMove() {
        return acceptsMoves()
                && !picks().isEmpty()
                && picker.offer(seen()).move().isPresent();
    }

    public void finishMove() {
        picker.offer(seen()).move().ifPresent(this::make);
    }

    public void dropPicks() {
        picker.clear();
        desk.changed();
    }

    /** Takes down an overlay that only sets the scene; returns whether there was one, and so the touch is spent. */
    public boolean touch() {
        boolean opening = overlays.removeAll(
                overlays(Overlay.Kind.OPENING).stream().map(Overlay::name).toList());
        if (opening) {
            desk.changed();
        }
        return opening;
    }

    public void pick(String pick) {
        if (!touch() && acceptsMoves()) {
            refusing(() -> picker.pick(seen(), pick).ifPresentOrElse(this::make, desk::changed));
        }
    }

    /** Makes a typed move, and returns whether it was legal. */
    public boolean type(String text) {
        touch();
        return acceptsMoves() && refusing(() -> make(Typing.legalMove(setup.game(), desk.position(), text)));
    }

    private boolean refusing(Runnable action) {
        try {
            action.run();
            return true;
        } catch (BadInput e) {
            desk.say(new Feedback(Feedback.Tone.BAD, List.of(e.reason())));
            return false;
        }
    }

    private void make(M move) {
        desk.stopThinking();
        picker.clear();
        if (mode != Mode.SHOW) {
            takebacks.record(desk.history(), move);
        }
        conduct().move(move);
    }

    public boolean canUndo() {
        return mode == Mode.SHOW ? desk.history() != showing.origin() : takebacks.canUndo();
    }

    public boolean canRedo() {
        return mode == Mode.SHOW ? showing.next().isPresent() : takebacks.canRedo();
    }

    /** Takes back the reader's last move with its answer; in a shown line, steps back. */
    public void undo() {
        if (canUndo()) {
            place(
                    mode == Mode.SHOW
                            ? desk.history().previous()
                            : takebacks.undo(Optional.of(desk.now()).filter(moment -> !desk.thinking())));
        }
    }

    /** Makes an undone move again; in a shown line, steps on. */
    public void redo() {
        if (mode == Mode.SHOW) {
            touch();
            showing.next().ifPresent(this::place);
        } else if (canRedo()) {
            Takebacks.Turn<P, M> turn = takebacks.redo();
            desk.stopThinking();
            picker.clear();
            if (turn.after().isEmpty()) {
                conduct().move(turn.move());
            } else if (mode == Mode.SOLVE) {
                desk.show(
                        turn.after().get().history(),
                        turn.after().get().feedback(),
                        turn.after().get().over());
            } else {
                conduct().resume(turn.after().get().history());
            }
        }
    }

    public boolean canHint() {
        return acceptsMoves() && mode != Mode.SHOW;
    }

    public void hint() {
        if (canHint()) {
            touch();
            picker.clear();
            conduct().hint();
        }
    }

    /** Whether verdicts are kept back, so that the reader may want to ask. */
    public boolean canAskProspect() {
        return mode == Mode.SOLVE && solving.orElseThrow().quiet();
    }

    /** Says whether the puzzle can still be finished. */
    public void askProspect() {
        if (canAskProspect() && acceptsMoves()) {
            solving.orElseThrow().tellProspect();
        }
    }

    private List<Overlay> overlays(Overlay.Kind kind) {
        return setup.game().overlays().stream()
                .filter(overlay -> overlay.kind() == kind)
                .toList();
    }

    public boolean shows(Overlay overlay) {
        return overlays.contains(overlay.name());
    }

    public void toggle(Overlay overlay) {
        if (!overlays.remove(overlay.name())
                && overlays.add(overlay.name())
                && overlay.kind() == Overlay.Kind.REVEALING) {
            desk.noteHelp();
        }
        desk.changed();
    }

    /** The reader has seen something outside the board that gives the answer away. */
    public void noteHelp() {
        desk.noteHelp();
    }

    public boolean canValueMoves() {
        return mode == Mode.EXPLORE && exploring.canValue();
    }

    public boolean valuesMoves() {
        return mode == Mode.EXPLORE && exploring.valuing();
    }

    public void valueMoves(boolean on) {
        desk.stopThinking();
        desk.noteHelp();
        exploring.setValuing(on);
    }

    public Seating seating() {
        return playing.seating();
    }

    public List<Seating.Rival> rivals() {
        return playing.rivals();
    }

    /** Changes sides or rivals in mid-game; the computer moves at once if the move is now its own. */
    public void seat(Seating seating) {
        playing.seat(seating);
        takebacks.clear();
        place(desk.history());
    }

    /** Shows the author's line after the given number of plies. */
    public void showLine(int ply) {
        switchTo(Mode.SHOW);
        touch();
        place(setup.script().mainLine().upTo(ply));
    }

    /** Starts showing a method at work from the diagram's position. */
    public void watch(Demonstration<P, M> demonstration) {
        desk.stopThinking();
        desk.noteHelp();
        desk.await(() -> Script.of(desk.rules(), setup.start(), demonstration), script -> {
            showing = new Showing<>(desk, script, this::depart);
            enter(Mode.SHOW);
            place(script.start());
        });
    }

    public boolean running() {
        return mode == Mode.SHOW && showing.running();
    }

    /** Lets a shown line run by itself, or stops it. */
    public void run(boolean on) {
        touch();
        place(desk.history());
        if (on && mode == Mode.SHOW) {
            showing.run();
        }
    }

    /** The moves of the line on show; none in the other modes. */
    public List<MoveLabel> line() {
        return mode != Mode.SHOW
                ? List.of()
                : showing.script().entries().stream()
                        .map(entry -> new MoveLabel(
                                entry.after().plies(),
                                desk.lastMoveName(entry.after()),
                                entry.depth(),
                                entry.after() == desk.history(),
                                () -> place(entry.after())))
                        .toList();
    }

    /** The board as it stands, with the last move, the legal moves and any hint marked. */
    public Picture picture() {
        return new BoardPicture<>(desk, conduct().viewer(), picks(), Set.copyOf(overlays))
                .draw(
                        overlays(Overlay.Kind.OPENING).stream().anyMatch(this::shows) ? Set.of() : offered(),
                        mode == Mode.EXPLORE ? exploring.values() : Map.of());
    }

    Optional<Solving<P, M>> solving() {
        return solving;
    }

    Playing<P, M> playing() {
        return playing;
    }
}
