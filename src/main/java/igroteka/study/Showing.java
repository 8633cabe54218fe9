package igroteka.study;

import igroteka.book.Script;
import igroteka.engine.Guessing;
import igroteka.engine.History;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The show mode: the reader steps through a script, or lets it run. A move of their own leaves it for exploring. */
final class Showing<P, M> implements Conduct<P, M> {
    private final Desk<P, M> desk;
    private final Script<P, M> script;
    private final Consumer<M> departure;
    private boolean running;

    Showing(Desk<P, M> desk, Script<P, M> script, Consumer<M> departure) {
        this.desk = desk;
        this.script = script;
        this.departure = departure;
    }

    Script<P, M> script() {
        return script;
    }

    @Override
    public History<P, M> origin() {
        return script.start();
    }

    @Override
    public int viewer() {
        return desk.setup().side().orElse(0);
    }

    @Override
    public void resume(History<P, M> history) {
        running = false;
        show(history);
    }

    private void show(History<P, M> history) {
        Feedback state = desk.state(history);
        Optional<Message> comment = script.comment(history)
                .or(() -> Optional.of(Message.of("study.step-through"))
                        .filter(invitation ->
                                history == script.start() && !script.entries().isEmpty()));
        boolean ended = desk.rules().ending(history).isPresent();
        Feedback feedback = comment.isEmpty()
                ? state
                : new Feedback(
                        state.tone(),
                        Stream.concat(comment.stream(), ended ? state.sentences().stream() : Stream.empty())
                                .toList());
        desk.show(history, feedback, ended);
    }

    Optional<History<P, M>> next() {
        return script.continuations(desk.history()).stream().findFirst().map(Script.Entry::after);
    }

    boolean running() {
        return running && desk.thinking();
    }

    /** Steps on by itself until the line ends or the reader does anything else. */
    void run() {
        Optional<History<P, M>> next = next();
        running = next.isPresent();
        next.ifPresent(history -> {
            show(history);
            desk.pause(this::run);
        });
    }

    @Override
    public void move(M move) {
        List<M> meanings = Guessing.completions(desk.rules(), desk.position(), move);
        script.continuations(desk.history()).stream()
                .map(Script.Entry::after)
                .filter(after -> meanings.contains(after.lastMove().orElseThrow()))
                .findFirst()
                .ifPresentOrElse(this::resume, () -> departure.accept(move));
    }

    @Override
    public void hint() {
        new Hints<>(desk, List.of()).climb(next().flatMap(History::lastMove));
    }
}
