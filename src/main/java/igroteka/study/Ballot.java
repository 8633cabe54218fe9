package igroteka.study;

import igroteka.book.Mode;
import igroteka.engine.History;
import igroteka.game.Typing;
import igroteka.picture.Role;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Moves that a class proposes, lettered on the board and not played, until the teacher shows what each is worth. */
public final class Ballot<P, M> {
    private static final int MOST_CANDIDATES = 6;

    private final Session<P, M> session;
    private final Thinker thinker;
    private final Runnable changed;
    private final Picker<P, M> picker;
    private final List<M> candidates = new ArrayList<>();
    private History<P, M> at;
    private List<Appraisal> worths = List.of();
    private Optional<Message> refusal = Optional.empty();

    Ballot(Session<P, M> session, Thinker thinker, Runnable changed) {
        this.session = session;
        this.thinker = thinker;
        this.changed = changed;
        picker = new Picker<>(session.setup().game());
        at = session.history();
    }

    public boolean isEmpty() {
        return candidates.isEmpty();
    }

    Optional<Message> refusal() {
        return refusal;
    }

    /** A vote is about one position, so a move on the board ends it. */
    void follow() {
        if (at != session.history()) {
            at = session.history();
            clear();
        }
    }

    public void clear() {
        thinker.cancel();
        candidates.clear();
        picker.clear();
        worths = List.of();
        refusal = Optional.empty();
    }

    public void pick(String pick) {
        propose(() -> picker.pick(at.position(), pick));
    }

    /** Returns whether the move was legal. */
    public boolean type(String text) {
        propose(() -> Optional.of(Typing.legalMove(session.setup().game(), at.position(), text)));
        return refusal.isEmpty();
    }

    /** Proposing a move again withdraws it. */
    private void propose(Supplier<Optional<M>> entry) {
        refusal = Optional.empty();
        try {
            if (session.over()) {
                throw new BadInput("game.over");
            }
            entry.get().ifPresent(move -> {
                if (!candidates.remove(move) && candidates.size() < MOST_CANDIDATES) {
                    candidates.add(move);
                }
                thinker.cancel();
                worths = List.of();
            });
        } catch (BadInput e) {
            refusal = Optional.of(e.reason());
        }
        changed.run();
    }

    void reveal() {
        History<P, M> history = at;
        Mode mode = session.mode();
        List<M> moves = List.copyOf(candidates);
        thinker.think(() -> Appraisal.of(session.setup(), mode, history, moves), found -> {
            worths = found;
            refusal = Optional.empty();
            changed.run();
        });
    }

    private static Message letter(int index) {
        return Message.of("classroom.letter-" + (index + 1));
    }

    Feedback feedback() {
        if (refusal.isPresent()) {
            return new Feedback(Feedback.Tone.BAD, List.of(refusal.get()));
        }
        return new Feedback(
                Feedback.Tone.HINT,
                List.of(Message.of(
                        "classroom.candidates",
                        IntStream.range(0, candidates.size())
                                .mapToObj(index -> worths.isEmpty()
                                        ? Message.of(
                                                "classroom.candidate",
                                                letter(index),
                                                session.setup().game().moveName(at.position(), candidates.get(index)))
                                        : Message.of(
                                                "classroom.candidate-worth",
                                                letter(index),
                                                worths.get(index).move(),
                                                worths.get(index).worth()))
                                .toList())));
    }

    void mark(Annotations board) {
        board.selected(picker.picks());
        for (int index = 0; index < candidates.size(); index++) {
            List<String> picks = session.setup().game().picks(at.position(), candidates.get(index)).stream()
                    .findFirst()
                    .orElse(List.of());
            int rank = worths.isEmpty() ? 0 : worths.get(index).rank();
            board.candidate(picks, letter(index), rank > 1 ? Role.GOOD : rank < -1 ? Role.BAD : Role.HINT);
        }
    }
}
