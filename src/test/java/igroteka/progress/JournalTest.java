package igroteka.progress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.study.Attempt;
import igroteka.study.Replay;
import igroteka.text.BadInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    @TempDir
    Path folder;

    static Attempt solved(String diagram) {
        return new Attempt(
                diagram, "queens", Map.of("size", "1"), "queens=", "solve", 0, List.of("a1"), true, false, "queens=a1");
    }

    private static Progress load(Journal journal) {
        return new Progress(journal, "book").load();
    }

    private Path fixture() throws IOException {
        return Files.copy(Path.of("src/test/resources/journal-1.jsonl"), folder.resolve("fixture.jsonl"));
    }

    @Test
    void aFileCutAtAnyByteKeepsItsWholeLinesAndTakesMore() throws IOException {
        Path file = folder.resolve("journal.jsonl");
        Journal journal = new Journal(file);
        load(journal).record(solved("раз"));
        long first = Files.size(file) - 1;
        load(journal).record(solved("два"));
        byte[] whole = Files.readAllBytes(file);
        for (int cut = 0; cut <= whole.length; cut++) {
            Files.write(file, Arrays.copyOf(whole, cut));
            load(journal).record(solved("три"));
            assertEquals(
                    cut < first
                            ? List.of("три")
                            : cut < whole.length - 1 ? List.of("раз", "три") : List.of("раз", "два", "три"),
                    load(journal).solved(),
                    "cut at " + cut);
        }
    }

    @Test
    void aJournalOfTheFirstFormatIsRead() throws IOException {
        Path file = fixture();
        Progress progress = load(new Journal(file));
        assertEquals(Optional.of("Алёна"), JournalCopy.read(file).owner());
        assertEquals(Mastery.HELPED, progress.mastery("one"));
        assertEquals(List.of("a2"), progress.board("two").orElseThrow().moves());
        assertEquals(Optional.empty(), progress.board("three"));
        assertEquals(List.of(new Bookmark("05-queens", "задачи", 2)), progress.bookmarks());
        assertEquals(5, Replay.of(progress.attempts().get(0).attempt()).frames().size());
    }

    @Test
    void eventsOfALaterReleaseArePassedOverButCarriedAlong() throws IOException {
        List<String> later = List.of(
                "{\"format\":1,\"id\":\"x\",\"time\":\"\",\"order\":1,\"book\":\"book\",\"entry\":{\"type\":\"medal\"}}",
                Lines.write(Event.of(Instant.EPOCH, 0, "book", new Entry.Tried(solved("future"))))
                        .replace("\"format\":1", "\"format\":2"));
        Journal home = new Journal(Files.write(fixture(), later, StandardOpenOption.APPEND));
        load(home).record(solved("two"));
        Path school = folder.resolve("school.jsonl");
        new Journal(school).merge(home.copy());
        assertEquals(List.of("one", "two"), load(new Journal(school)).solved());
        assertTrue(Files.readAllLines(school).containsAll(later));
    }

    @Test
    void homeAndSchoolMergeWithoutLossOrDoubles() {
        Journal home = new Journal(folder.resolve("home.jsonl"));
        Journal school = new Journal(folder.resolve("school.jsonl"));
        Path stick = folder.resolve("stick.jsonl");
        load(home).record(solved("one"));
        load(school).record(solved("two"));
        home.copy().save(stick);
        assertEquals(2, school.copy().save(stick));
        assertEquals(1, home.merge(JournalCopy.read(stick)));
        assertEquals(1, school.merge(JournalCopy.read(stick)));
        assertEquals(0, school.merge(JournalCopy.read(stick)));
        assertEquals(2, home.events().size());
        assertEquals(home.events(), school.events());
    }

    @Test
    void anExportNeverReplacesAnotherFileOrAnothersJournal() throws IOException {
        Journal journal = new DataFolder(folder).journal("Петя");
        load(journal).record(solved("one"));
        for (Path taken : List.of(fixture(), Files.writeString(folder.resolve("essay.txt"), "Как я провёл лето"))) {
            String before = Files.readString(taken);
            assertThrows(BadInput.class, () -> journal.copy().save(taken));
            assertEquals(before, Files.readString(taken));
        }
    }

    @Test
    void aSlowClockDoesNotUndoALaterChange() {
        Journal journal = new Journal(folder.resolve("journal.jsonl"));
        Bookmark bookmark = new Bookmark("chapter", "", 0);
        load(journal).mark(bookmark, true);
        new Progress(journal, "book", Clock.fixed(Instant.EPOCH, ZoneOffset.UTC), journal::append)
                .load()
                .mark(bookmark, false);
        assertEquals(List.of(), load(journal).bookmarks());
    }

    @Test
    void learnersAreListedUnderACyrillicPathWithSpaces() {
        String name = "Мои документы";
        Assumptions.assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode(name));
        DataFolder data = new DataFolder(folder.resolve(name));
        Stream.of("Яша", " Алёна  К.", DataFolder.DEFAULT_LEARNER)
                .forEach(learner -> load(data.journal(learner)).record(solved("one")));
        data.rememberLearner("Яша");
        assertEquals(List.of("Алёна К.", "Яша"), data.learners());
        assertEquals(List.of("one"), load(data.journal(data.lastLearner())).solved());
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
