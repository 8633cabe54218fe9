package igroteka.progress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.text.BadInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The journal under other processes, kills and disks that refuse. */
class DurabilityTest {
    @TempDir
    Path folder;

    private static Set<String> ids(Path file) {
        return new Journal(file).events().stream().map(Event::id).collect(Collectors.toSet());
    }

    private static List<String> output(Process process) throws IOException, InterruptedException {
        try (BufferedReader printed = process.inputReader(StandardCharsets.UTF_8)) {
            List<String> lines = printed.lines().toList();
            assertEquals(0, process.waitFor());
            return lines;
        }
    }

    @Test
    void twoHundredKillsLoseNoConfirmedEvent() throws IOException, InterruptedException {
        Path file = folder.resolve("journal.jsonl");
        Random random = new Random(1);
        Set<String> confirmed = new HashSet<>();
        for (int life = 0; life < 200; life++) {
            Process writer = new ProcessBuilder(Scribbler.command(file, life + "-", 10_000)).start();
            try (BufferedReader printed = writer.inputReader(StandardCharsets.UTF_8)) {
                confirmed.add(printed.readLine());
                LockSupport.parkNanos(random.nextInt(3_000_000));
                writer.toHandle().destroyForcibly();
                writer.waitFor();
                printed.lines().forEach(confirmed::add);
            }
        }
        assertTrue(confirmed.size() >= 200);
        confirmed.removeAll(ids(file));
        assertEquals(Set.of(), confirmed);
    }

    @Test
    void twoProgramsShareOneJournal() throws IOException, InterruptedException {
        Path file = folder.resolve("journal.jsonl");
        Process one = new ProcessBuilder(Scribbler.command(file, "a", 300)).start();
        Process other = new ProcessBuilder(Scribbler.command(file, "b", 300)).start();
        assertEquals(600, output(one).size() + output(other).size());
        assertEquals(600, ids(file).size());
        assertEquals(600, Files.readAllLines(file).size());
    }

    /** A limit on the size of files stops a write halfway, as a full disk does. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskRefusesOneEventAndSpoilsNoOther() throws IOException, InterruptedException {
        Path file = folder.resolve("journal.jsonl");
        List<String> limited = new ArrayList<>(List.of("bash", "-c", "ulimit -f 12; exec \"$@\"", "bash"));
        limited.addAll(Scribbler.command(file, "a", 10));
        assertEquals(List.of("a0", "a1", "progress.unwritable"), output(new ProcessBuilder(limited).start()));
        output(new ProcessBuilder(Scribbler.command(file, "b", 1)).start());
        assertEquals(Set.of("a0", "a1", "b0"), ids(file));
    }

    @Test
    void aReadOnlyJournalIsStillRead() {
        Path file = folder.resolve("journal.jsonl");
        new Progress(new Journal(file), "book").record(JournalTest.solved("one"));
        Assumptions.assumeTrue(file.toFile().setReadOnly() && !Files.isWritable(file), "root may write anywhere");
        Progress progress = new Progress(new Journal(file), "book").load();
        assertThrows(BadInput.class, () -> progress.record(JournalTest.solved("two")));
        assertEquals(List.of("one", "two"), progress.solved());
    }
}
