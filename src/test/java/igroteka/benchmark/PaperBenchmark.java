package igroteka.benchmark;

import igroteka.book.BookReader;
import igroteka.book.Diagram;
import igroteka.export.Printout;
import igroteka.text.Language;
import igroteka.text.Translator;
import java.util.List;
import java.util.stream.Stream;

/** A worksheet for each of thirty pupils, with the key. */
final class PaperBenchmark {
    private PaperBenchmark() {}

    static Stream<Figure> figures() {
        List<Diagram> patterns = Stream.of("eight-queens", "attila-knight", "cat-and-mouse")
                .map(BookReader.builtIn()::diagram)
                .toList();
        Printout printout = new Printout(new Translator(Language.RU));
        return Stream.of(new Figure(
                "30 variants of three tasks, with the key",
                Figure.millis(() -> printout.variants(patterns, 30, 1, true)),
                "ms",
                "under 10000"));
    }
}
