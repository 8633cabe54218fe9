package igroteka.progress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import igroteka.book.Book;
import igroteka.book.BookReader;
import igroteka.book.Diagram;
import igroteka.book.Setup;
import igroteka.study.Attempt;
import igroteka.study.SavedBoard;
import igroteka.study.Session;
import igroteka.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseTest {
    @TempDir
    Path folder;

    private Book book;

    /** The puzzles p0 to p6, of the levels 1, 3, 1, 2, 1, 1, 1. */
    @BeforeEach
    void writeBook() throws IOException {
        book = BookReader.read(Files.writeString(
                folder.resolve("book.md"),
                IntStream.range(0, 7)
                        .mapToObj(n -> "```board\nid: p" + n + "\ngame: queens\nrules: {size: 4}\nmode: solve\nlevel: "
                                + "1312111".charAt(n) + "\n```\n")
                        .collect(Collectors.joining("\n"))));
    }

    private Progress on(int day) {
        Journal journal = new Journal(folder.resolve("journal.jsonl"));
        Clock clock = Clock.fixed(Instant.EPOCH.plus(Duration.ofDays(day)), ZoneOffset.UTC);
        return new Progress(journal, "book", clock, journal::append).load();
    }

    private void solve(int day, String id, boolean helped) {
        on(day).record(new Attempt(id, "queens", Map.of(), "", "solve", 0, List.of(), true, helped, ""));
    }

    private List<String> due(int day) {
        return new Course(book, on(day)).due().stream().map(Diagram::id).toList();
    }

    private String next(int day) {
        Course.Next next = new Course(book, on(day)).next(Language.RU).orElseThrow();
        return next.diagram().id() + " " + next.reason();
    }

    @Test
    void atMostThreeHelpedPuzzlesComeBackAfterThreeDays() {
        Stream.of("vanished", "p0", "p1", "p2", "p3").forEach(id -> solve(0, id, true));
        solve(0, "p0", false);
        assertEquals(List.of(), due(2));
        assertEquals(List.of("p0", "p1", "p2"), due(3));
        assertFalse(new Course(book, on(3)).settled("p0"));
        solve(3, "p0", false);
        solve(3, "p1", true);
        assertEquals(List.of("p2"), due(4));
        assertEquals(List.of("p1", "p2"), due(6));
    }

    @Test
    void theNextPuzzleIsNoHarderThanTheLearnerHasEarned() {
        assertEquals("p0 FRESH", next(0));
        solve(0, "p0", false);
        assertEquals("p2 FRESH", next(0));
        solve(0, "p2", false);
        assertEquals("p3 FRESH", next(0));
    }

    @Test
    void anUnfinishedBoardComesBeforeAReviewAndAReviewBeforeANewPuzzle() {
        solve(0, "p0", true);
        assertEquals("p0 REVIEW", next(5));
        Session<?, ?> session = Session.repeatable(Setup.of(book.diagram("p4")));
        session.type("a2");
        on(5).keep("p4", SavedBoard.of(session));
        assertEquals("p4 UNFINISHED", next(5));
    }
}
