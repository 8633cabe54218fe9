package igroteka.benchmark;

import igroteka.progress.Journal;
import igroteka.progress.Progress;
import igroteka.study.Attempt;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Opening a long journal, and adding to it. Run alone, it includes the loading of the JSON library. */
final class JournalBenchmark {
    private static final int EVENTS = 100_000;

    private JournalBenchmark() {}

    static Stream<Figure> figures() {
        try {
            Path file = Files.createTempFile("journal", ".jsonl");
            try {
                fill(file);
                Progress progress = new Progress(new Journal(file), "book");
                double opening = Figure.millis(progress::load);
                Attempt attempt = progress.attempts().get(0).attempt();
                progress.record(attempt);
                return Stream.of(
                        new Figure("Opening a journal of 100,000 events", opening, "ms", "under 1000"),
                        new Figure(
                                "Adding an event and flushing it",
                                Figure.millis(() -> progress.record(attempt)),
                                "ms",
                                ""));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The fixture's attempt and its unfinished board by turns, over 800 diagrams. */
    private static void fill(Path file) throws IOException {
        List<String> samples = Files.readAllLines(Path.of("src/test/resources/journal-1.jsonl"));
        try (BufferedWriter text = Files.newBufferedWriter(file)) {
            for (int count = 0; count < EVENTS; count++) {
                text.write(samples.get(1 + count % 2)
                        .replace("\"id\":\"", "\"id\":\"" + count)
                        .replace("\"order\":173568960", "\"order\":" + (173_568_960 + count))
                        .replace("\"diagram\":\"one", "\"diagram\":\"puzzle-" + count / 2 % 800));
                text.newLine();
            }
        }
    }
}
