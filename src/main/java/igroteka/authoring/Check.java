package igroteka.authoring;

import igroteka.book.Block;
import igroteka.book.Book;
import igroteka.book.Chapter;
import igroteka.book.Diagram;
import igroteka.book.Fault;
import igroteka.book.Key;
import igroteka.book.Link;
import igroteka.book.Place;
import igroteka.book.Problem;
import igroteka.book.Setup;
import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Budget;
import igroteka.game.Finding;
import igroteka.study.Still;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The proof-reader: replays every line, proves every goal, recomputes every fact and follows every link. */
public final class Check {
    /**
     * What a check found.
     *
     * @param proved the diagrams that have a goal and whose goal is proved
     * @param facts the stated values that agree with the engine's
     */
    public record Report(int diagrams, int proved, int facts, List<Problem> problems) {
        private static final Report NOTHING = new Report(0, 0, 0, List.of());

        private static Report of(List<Problem> problems) {
            return new Report(0, 0, 0, problems);
        }

        private Report and(Report other) {
            return new Report(
                    diagrams + other.diagrams,
                    proved + other.proved,
                    facts + other.facts,
                    Stream.concat(problems.stream(), other.problems.stream())
                            .distinct()
                            .toList());
        }
    }

    private final Book book;

    /** A fact is often stated both in a block and in the text, and is worked out once. */
    private final Map<Link.ToFact, FutureTask<Optional<String>>> values = new ConcurrentHashMap<>();

    public Check(Book book) {
        this.book = book;
    }

    /** Checks some of the book's chapters on all cores; {@code progress} hears how many of how many diagrams are done. */
    public Report run(List<Chapter> chapters, BiConsumer<Integer, Integer> progress) {
        Queue<Diagram> waiting = chapters.stream()
                .flatMap(chapter -> chapter.diagrams().stream())
                .collect(Collectors.toCollection(ConcurrentLinkedQueue::new));
        int total = waiting.size();
        AtomicInteger done = new AtomicInteger();
        Report diagrams = IntStream.range(0, total)
                .parallel()
                .mapToObj(any -> {
                    Report report = diagram(waiting.remove());
                    progress.accept(done.incrementAndGet(), total);
                    return report;
                })
                .reduce(Report.NOTHING, Report::and);
        Report all = chapters.stream().flatMap(Chapter::everyBlock).toList().parallelStream()
                .map(this::block)
                .reduce(Report.NOTHING, Report::and)
                .and(diagrams);
        Comparator<Problem> order = Comparator.<Problem, String>comparing(
                        problem -> problem.place().file())
                .thenComparingInt(problem -> problem.place().line());
        return new Report(
                all.diagrams(),
                all.proved(),
                all.facts(),
                all.problems().stream().sorted(order).toList());
    }

    private Report diagram(Diagram diagram) {
        Diagram first = book.diagram(diagram.id());
        Report counted = new Report(1, 0, 0, List.of());
        if (first != diagram) {
            return counted.and(Report.of(List.of(new Problem(
                    diagram.place(Key.ID),
                    Message.of(
                            "authoring.id-twice",
                            diagram.id(),
                            first.place().file(),
                            first.place().line())))));
        }
        return counted.and(guarded(diagram.place(), () -> {
            GoalCheck goal = GoalCheck.of(Setup.of(diagram));
            return diagram.expectations().stream()
                    .map(expected -> guarded(
                            expected.place(),
                            () -> fact(new Link.ToFact(diagram.id(), expected.fact()), expected.value())))
                    .reduce(new Report(0, goal.proved() ? 1 : 0, 0, goal.problems()), Report::and);
        }));
    }

    private Report block(Block block) {
        if (block instanceof Block.Faulty faulty) {
            return new Report(1, 0, 0, faulty.problems());
        }
        if (block instanceof Block.Figure figure) {
            return found(figure.place(), () -> book.image(figure.source()));
        }
        if (block instanceof Block.Cards cards) {
            return cards.diagrams().stream()
                    .map(id -> found(cards.place(), () -> Still.of(book, id)))
                    .reduce(Report.NOTHING, Report::and);
        }
        return block.spans().stream()
                .flatMap(span -> span.link().map(link -> guarded(span.place(), () -> link(link, span.text()))).stream())
                .reduce(Report.NOTHING, Report::and);
    }

    private Report link(Link link, String text) {
        if (link instanceof Link.ToFact fact) {
            return fact(fact, text);
        }
        if (link instanceof Link.ToLine line) {
            Names.number(
                    "line:" + line.diagram(),
                    line.ply(),
                    0,
                    Setup.of(book.diagram(line.diagram())).script().mainLine().plies());
        } else if (link instanceof Link.ToText target) {
            Chapter chapter = book.chapter(target.chapter());
            if (!target.anchor().isEmpty() && chapter.find(target.anchor()).isEmpty()) {
                throw BadInput.unknown("book.no-anchor", target.anchor(), chapter.anchors());
            }
        }
        return Report.NOTHING;
    }

    private Report fact(Link.ToFact fact, String stated) {
        String value = value(fact).orElseThrow(() -> new BadInput("authoring.fact-past-budget", fact.fact()));
        if (!Facts.agrees(stated, value)) {
            throw new BadInput("authoring.wrong-fact", fact.fact(), stated, value);
        }
        return new Report(0, 0, 1, List.of());
    }

    private Optional<String> value(Link.ToFact fact) {
        FutureTask<Optional<String>> once = values.computeIfAbsent(
                fact,
                key -> new FutureTask<>(() -> Facts.of(Setup.of(book.diagram(key.diagram())))
                        .find(key.fact(), Budget.nodes(Judge.PROOF_NODES))
                        .map(Finding::value)));
        once.run();
        try {
            return once.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private static Report found(Place place, Runnable lookUp) {
        return guarded(place, () -> {
            lookUp.run();
            return Report.NOTHING;
        });
    }

    private static Report guarded(Place place, Supplier<Report> check) {
        try {
            return place.blame(check);
        } catch (Fault fault) {
            return Report.of(fault.problems());
        }
    }
}
