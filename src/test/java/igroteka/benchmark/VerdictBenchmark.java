package igroteka.benchmark;

import igroteka.book.BookReader;
import igroteka.book.Chosen;
import igroteka.book.Diagram;
import igroteka.book.Mode;
import igroteka.book.Setup;
import igroteka.engine.Listed;
import igroteka.study.Session;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** The wait after one seeded random first move on every puzzle of the book, reply or refutation included. */
final class VerdictBenchmark {
    private static final int SLOWEST_NAMED = 10;

    private VerdictBenchmark() {}

    static Stream<Figure> figures() {
        List<Figure> waits = Chosen.diagrams(BookReader.builtIn())
                .filter(Diagram::solvable)
                .flatMap(diagram -> firstMove(Setup.of(diagram)).stream())
                .sorted(Comparator.comparingDouble(Figure::value).reversed())
                .toList();
        double quick =
                100.0 * waits.stream().filter(wait -> wait.value() <= 100).count() / waits.size();
        return Stream.concat(
                Stream.of(
                        new Figure("first-move verdicts within 100 ms, of " + waits.size(), quick, "%", "at least 95")),
                waits.stream().limit(SLOWEST_NAMED));
    }

    private static <P, M> Optional<Figure> firstMove(Setup<P, M> setup) {
        Session<P, M> session = Session.repeatable(setup);
        session.switchTo(Mode.SOLVE);
        P position = session.history().position();
        List<M> moves = setup.game().rules() instanceof Listed<P, M> listed && !session.over()
                ? listed.moves(position)
                : List.of();
        return moves.stream()
                .skip(new Random(1).nextInt(Math.max(1, moves.size())))
                .findFirst()
                .map(move -> setup.game().writeMove(position, move))
                .map(move -> new Figure(
                        "verdict, " + setup.diagram().id() + " " + move,
                        Figure.millis(() -> session.type(move)),
                        "ms",
                        "at most 2000"));
    }
}
