package igroteka.benchmark;

import igroteka.authoring.Facts;
import igroteka.book.Book;
import igroteka.book.BookReader;
import igroteka.book.Diagram;
import igroteka.book.Setup;
import igroteka.engine.Listed;
import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Budget;
import igroteka.study.Session;
import java.util.stream.Stream;

/** How long the judge takes over the showpieces. */
final class ShowpieceBenchmark {
    private ShowpieceBenchmark() {}

    static Stream<Figure> figures() {
        Book book = BookReader.builtIn();
        Facts<?, ?> queens = Facts.of(Setup.of(Diagram.parse("game: queens\nrules: size=12")));
        return Stream.concat(
                Stream.of("sea-battle-endgame", "cat-and-mouse", "eight-queens", "attila-knight", "slither-trapped")
                        .map(id -> new Figure(
                                "slowest verdict, " + id,
                                slowestVerdict(Setup.of(book.diagram(id))),
                                "ms",
                                "at most 100")),
                Stream.of(queens)
                        .map(facts -> new Figure(
                                "count of the 12x12 queens",
                                Figure.millis(() -> facts.find(Facts.SOLUTIONS, Budget.nodes(Judge.PROOF_NODES))),
                                "ms",
                                "at most 1000")));
    }

    /** Every legal move at every step of a solution, with its reply or refutation, through a session as the window has it. */
    private static <P, M> double slowestVerdict(Setup<P, M> setup) {
        Session<P, M> session = Session.repeatable(setup);
        Judge<P, M> guide = new Judge<>(setup.task().orElseThrow(), Judge.READER_NODES);
        double slowest = 0;
        while (!session.over()) {
            P position = session.history().position();
            for (M move : ((Listed<P, M>) setup.game().rules()).moves(position)) {
                slowest = Math.max(
                        slowest, Figure.millis(() -> session.type(setup.game().writeMove(position, move))));
                session.undo();
            }
            session.type(setup.game()
                    .writeMove(position, guide.hint(session.history()).orElseThrow()));
        }
        return slowest;
    }
}
