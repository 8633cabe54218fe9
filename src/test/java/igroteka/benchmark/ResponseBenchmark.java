package igroteka.benchmark;

import igroteka.book.Book;
import igroteka.book.Diagram;
import igroteka.book.Mode;
import igroteka.book.Setup;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.study.Seating;
import igroteka.study.Session;
import igroteka.text.Language;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Scene;

/** How long the window's thread keeps an event waiting while the computer thinks, and what an idle window costs. */
final class ResponseBenchmark {
    private static final int MOVES = 3;
    private static final int NAMED = 5;
    private static final int READING_MILLIS = 400;
    private static final int IDLE_MILLIS = 20_000;

    private record Glance(boolean thinking, int plies) {}

    private record Wait(String diagram, double longest, double reply) {}

    private ResponseBenchmark() {}

    /** The first playing diagram of each game, or the diagrams that {@code -Ddiagrams=a,b} names. */
    private static List<Diagram> boards(Book book) {
        String named = System.getProperty("diagrams");
        if (named != null) {
            return Stream.of(named.split(",")).map(book::diagram).toList();
        }
        Set<String> games = new HashSet<>();
        return book.diagrams().stream()
                .filter(diagram -> {
                    Setup<?, ?> setup = Setup.of(diagram);
                    return setup.mode() == Mode.PLAY
                            && setup.game().rules().players() == 2
                            && Opponent.canPlay(setup.game().rules())
                            && games.add(setup.type().name());
                })
                .toList();
    }

    private static Stream<Figure> worst(List<Wait> waits, String what, ToDoubleFunction<Wait> time, int target) {
        Set<String> named = new HashSet<>();
        return waits.stream()
                .sorted(Comparator.comparingDouble(time).reversed())
                .filter(wait -> named.add(wait.diagram()))
                .limit(Integer.getInteger("slowest", NAMED))
                .map(wait ->
                        new Figure(what + ", " + wait.diagram(), time.applyAsDouble(wait), "ms", "at most " + target));
    }

    static Stream<Figure> figures() {
        Offscreen screen = Offscreen.open(Language.RU, Optional.empty(), false);
        List<Diagram> boards = boards(screen.window().book());
        List<Wait> waits = new ArrayList<>();
        for (Diagram diagram : boards) {
            Session<?, ?> session = screen.visit(diagram.id());
            screen.point();
            waits.addAll(waits(session, diagram.id()));
        }
        List<Figure> figures = new ArrayList<>();
        figures.add(
                new Figure("moves and changes of seats timed, in " + boards.size() + " games", waits.size(), "", ""));
        worst(waits, "longest wait of the window's thread", Wait::longest, 50).forEach(figures::add);
        worst(waits, "slowest reply on the board", Wait::reply, 1000).forEach(figures::add);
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
    private static <P, M> List<Wait> waits(Session<P, M> session, String id) {
        Opponent<P, M> reader = new Opponent<>(session.setup().game().rules(), new Random(1));
        int side = Offscreen.onFx(() -> session.seating().side());
        List<Wait> waits = new ArrayList<>();
        waits.add(watch(session, () -> session.seat(new Seating(side, Seating.Rival.HARD))));
        for (int move = 0; move < MOVES && Offscreen.onFx(session::acceptsMoves); move++) {
            P position = Offscreen.onFx(session::history).position();
            String written = session.setup().game().writeMove(position, reader.move(position, Level.EASY));
            waits.add(watch(session, () -> {
                if (!session.type(written)) {
                    throw new IllegalStateException(id + ": " + written);
                }
            }));
        }
        waits.add(watch(session, () -> session.seat(new Seating(1 - side, Seating.Rival.HARD))));
        return waits;
    }

    /**
     * Gives the computer the move, and asks the window's thread a question every 5 ms while it thinks. The handling of
     * the reader's move counts as a wait, and a turn of several moves counts as answered with its first.
     */
    private static Wait watch(Session<?, ?> session, Runnable handOver) {
        Offscreen.rest(READING_MILLIS);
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
        return new Wait(session.setup().diagram().id(), longest, reply);
    }
}
