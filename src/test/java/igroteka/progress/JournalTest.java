package igroteka.progress;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.study.Attempt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    @TempDir
    Path folder;

    private static Attempt solved(String diagram) {
        return new Attempt(
                diagram, "queens", Map.of("size", "1"), "queens=", "solve", 0, List.of("a1"), true, false, "queens=a1");
    }

    @Test
    void aTornLastLineCostsOnlyItself() throws IOException {
        Path file = folder.resolve("journal.jsonl");
        Progress progress = new Progress(new Journal(file), "book");
        progress.record(solved("one"));
        progress.record(solved("two"));
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 20));
        progress.record(solved("three"));
        assertEquals(
                List.of("one", "three"),
                new Progress(new Journal(file), "book").load().solved());
    }

    @Test
    void progressIsKeptForEachLearnerAndBook() {
        DataFolder data = new DataFolder(folder);
        new Progress(data.journal("Алёна"), "book").record(solved("one"));
        assertEquals(
                List.of("one"),
                new Progress(data.journal("алена "), "book").load().solved());
        assertEquals(
                List.of(), new Progress(data.journal("../Алёна"), "book").load().solved());
        assertEquals(
                List.of(), new Progress(data.journal("Алёна"), "other").load().solved());
    }
}
