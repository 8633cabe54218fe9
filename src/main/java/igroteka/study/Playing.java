package igroteka.study;

import igroteka.book.Key;
import igroteka.book.Opposition;
import igroteka.engine.Concealed;
import igroteka.engine.Dealt;
import igroteka.engine.Guessing;
import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;

/** The play mode: a game against the computer or a friend, with no verdicts. */
final class Playing<P, M> implements Conduct<P, M> {
    private final Desk<P, M> desk;
    private final Random random;
    private final Opponent<P, M> computer;
    private final Hints<P, M> hints;
    private Seating seating;
    /** The friend who has the screen, in a game with secrets. */
    private int looking;

    Playing(Desk<P, M> desk, Opponent<P, M> computer, Random random) {
        this.desk = desk;
        this.random = random;
        this.computer = computer;
        this.hints = new Hints<>(
                desk,
                desk.setup().goal().isPresent()
                        ? List.of()
                        : desk.setup().diagram().list(Key.HINTS));
        OptionalInt side = desk.setup().side();
        this.seating = new Seating(
                side.orElse(0),
                side.isEmpty() || !Opponent.canPlay(desk.rules())
                        ? Seating.Rival.FRIEND
                        : desk.setup().strategy().isPresent()
                                ? Seating.Rival.STRATEGY
                                : Seating.Rival.valueOf(
                                        Opposition.level(desk.setup().diagram()).name()));
        this.looking = desk.rules().mover(desk.position());
    }

    Seating seating() {
        return seating;
    }

    void seat(Seating chosen) {
        looking = viewer();
        seating = chosen;
    }

    private boolean takesTurnsToLook() {
        return seating.rival() == Seating.Rival.FRIEND && desk.rules() instanceof Concealed;
    }

    private boolean changingPlaces() {
        return takesTurnsToLook() && !desk.now().over() && desk.rules().mover(desk.position()) != looking;
    }

    /** The curtain falls after a pause, in which the friend who has moved sees what came of it. */
    boolean curtained() {
        return changingPlaces() && !desk.waiting();
    }

    void liftCurtain() {
        looking = desk.rules().mover(desk.position());
        desk.changed();
    }

    /** The rivals that this diagram can offer. */
    List<Seating.Rival> rivals() {
        return Stream.of(Seating.Rival.values())
                .filter(rival -> rival == Seating.Rival.FRIEND
                        || Opponent.canPlay(desk.rules())
                                && (rival != Seating.Rival.STRATEGY
                                        || desk.setup().strategy().isPresent()))
                .toList();
    }

    boolean readersTurn(History<P, M> history) {
        return seating.rival() == Seating.Rival.FRIEND || desk.rules().mover(history.position()) == seating.side();
    }

    @Override
    public History<P, M> origin() {
        History<P, M> start = desk.setup().start();
        return desk.rules() instanceof Dealt<P, M> dealt
                ? History.from(dealt.deal(start.position(), random.nextLong()))
                : start;
    }

    @Override
    public int viewer() {
        if (takesTurnsToLook()) {
            return looking;
        }
        return seating.rival() == Seating.Rival.FRIEND && desk.rules() instanceof Concealed
                ? desk.rules().mover(desk.position())
                : seating.side();
    }

    @Override
    public void resume(History<P, M> history) {
        Optional<Outcome> ending = desk.rules().ending(history);
        desk.together(() -> {
            desk.show(history, feedback(history, ending), ending.isPresent());
            if (ending.isEmpty() && !readersTurn(history)) {
                Seating.Rival rival = seating.rival();
                desk.answer(() -> reply(history, rival), this::move);
            }
        });
    }

    private M reply(History<P, M> history, Seating.Rival rival) {
        return desk.setup()
                .strategy()
                .filter(strategy -> rival == Seating.Rival.STRATEGY)
                .flatMap(strategy -> strategy.reply()
                        .apply(Views.seenBy(desk.rules(), history, desk.rules().mover(history.position()))))
                .orElseGet(() -> computer.move(history.position(), rival.level()));
    }

    private Feedback feedback(History<P, M> history, Optional<Outcome> ending) {
        if (seating.rival() == Seating.Rival.FRIEND || desk.rules().players() == 1) {
            return desk.state(history);
        }
        if (ending.isEmpty()) {
            return Feedback.NONE
                    .and(history.plies() == 0 ? Optional.empty() : desk.game().remark(history))
                    .and(Optional.of(Message.of(readersTurn(history) ? "study.your-move" : "study.computers-move")));
        }
        int lead = ending.get().lead(seating.side());
        return Feedback.of(
                        lead > 0 ? Feedback.Tone.TRIUMPH : Feedback.Tone.PLAIN,
                        lead > 0 ? "study.you-won" : lead < 0 ? "study.you-lost" : "study.drawn")
                .and(Optional.of(ending.get().reason()));
    }

    @Override
    public void move(M move) {
        resume(Guessing.after(desk.rules(), desk.history(), move));
        if (changingPlaces()) {
            desk.pause(() -> {});
        }
    }

    @Override
    public void hint() {
        P position = desk.position();
        desk.noteHelp();
        desk.think(
                () -> Opponent.canPlay(desk.rules())
                        ? Optional.of(new Opponent<>(desk.rules(), new Random(0)).move(position, Level.HARD))
                        : Optional.<M>empty(),
                hints::climb);
    }
}
