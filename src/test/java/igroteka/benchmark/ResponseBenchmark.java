package igroteka.benchmark;

import igroteka.book.Diagram;
import igroteka.book.Key;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.study.Seating;
import igroteka.study.Session;
import igroteka.text.Language;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Scene;

/** How long the window's thread keeps an event waiting while the computer thinks, and what an idle window costs. */
final class ResponseBenchmark {
    private static final List<String> GAMES = List.of("chess", "draughts-russian", "go", "reversi", "renju", "erudit");
    private static final int MOVES = 4;
    private static final int IDLE_MILLIS = 20_000;

    private record Glance(boolean thinking, int plies) {}

    private record Wait(double longest, double reply) {}

    private ResponseBenchmark() {}

    static Stream<Figure> figures() {
        Offscreen screen = Offscreen.open(Language.RU, Optional.empty(), false);
        List<Figure> figures = new ArrayList<>();
        for (String game : GAMES) {
            Diagram diagram = screen.window().book().diagrams().stream()
                    .filter(one -> one.text(Key.GAME).equals(Optional.of(game))
                            && one.text(Key.MODE).equals(Optional.of("play")))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException(game));
            Session<?, ?> session = screen.visit(diagram.id());
            screen.point();
            figures.addAll(waits(session, diagram.id()));
        }
        figures.add(new Figure("CPU of the idle window, over 20 s", idleShare(), "%", "as an empty window's"));
        screen.change(() -> screen.stage().setScene(new Scene(new Group())));
        figures.add(new Figure("CPU of an empty JavaFX window, over 20 s", idleShare(), "%", ""));
        screen.close();
        return figures.stream();
    }

    private static double idleShare() {
        Offscreen.rest(IDLE_MILLIS / 2);
        Duration before = cpu();
        Offscreen.rest(IDLE_MILLIS);
        return 100.0 * cpu().minus(before).toMillis() / IDLE_MILLIS;
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    /** The reader makes seeded moves against the highest level, and then changes sides, which may turn the board. */
    private static <P, M> List<Figure> waits(Session<P, M> session, String id) {
        Opponent<P, M> reader = new Opponent<>(session.setup().game().rules(), new Random(1));
        int side = Offscreen.onFx(() -> {
            session.seat(new Seating(session.seating().side(), Seating.Rival.HARD));
            return session.seating().side();
        });
        List<Wait> replies = new ArrayList<>();
        for (int move = 0; move < MOVES; move++) {
            Offscreen.rest(1000);
            P position = Offscreen.onFx(session::history).position();
            String written = session.setup().game().writeMove(position, reader.move(position, Level.EASY));
            replies.add(watch(session, () -> {
                if (!session.type(written)) {
                    throw new IllegalStateException(id + ": " + written);
                }
            }));
        }
        Offscreen.rest(1000);
        Wait swap = watch(session, () -> session.seat(new Seating(1 - side, Seating.Rival.HARD)));
        return List.of(
                new Figure(
                        "longest wait of the window's thread, " + id,
                        replies.stream().mapToDouble(Wait::longest).max().orElseThrow(),
                        "ms",
                        "at most 50"),
                new Figure("the same after a change of sides, " + id, swap.longest(), "ms", "at most 50"),
                new Figure(
                        "slowest reply on the board, " + id,
                        replies.stream().mapToDouble(Wait::reply).max().orElseThrow(),
                        "ms",
                        "at most 1000"));
    }

    /**
     * Gives the computer the move, and asks the window's thread a question every 5 ms while it thinks. The handling of
     * the reader's move counts as a wait, and a turn of several moves counts as answered with its first.
     */
    private static Wait watch(Session<?, ?> session, Runnable handOver) {
        double asked = Figure.now();
        int plies = Offscreen.onFx(() -> {
            handOver.run();
            return session.history().plies();
        });
        double longest = Figure.now() - asked;
        double reply = 0;
        Glance last = new Glance(true, plies);
        while (last.thinking()) {
            boolean unanswered = last.plies() == plies;
            double before = Figure.now();
            last = Offscreen.onFx(
                    () -> new Glance(session.thinking(), session.history().plies()));
            longest = Math.max(longest, Figure.now() - before);
            reply = unanswered ? Figure.now() - asked : reply;
            Offscreen.rest(5);
        }
        return new Wait(longest, reply);
    }
}
