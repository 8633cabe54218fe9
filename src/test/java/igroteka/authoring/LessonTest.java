package igroteka.authoring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.book.Block;
import igroteka.book.Book;
import igroteka.book.BookReader;
import igroteka.book.Chapter;
import igroteka.book.Diagram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonTest {
    private static final Book BOOK = BookReader.builtIn();

    @TempDir
    Path folder;

    private void write(Lesson.Addition addition) throws IOException {
        Files.writeString(folder.resolve("lesson.md"), addition.text());
        for (Map.Entry<String, Path> image : addition.images().entrySet()) {
            Files.createDirectories(folder.resolve(image.getKey()).getParent());
            Files.copy(image.getValue(), folder.resolve(image.getKey()), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    @Test
    void diagramsAndSectionsMakeALessonThatStandsOnItsOwn() throws IOException {
        Lesson lesson = new Lesson(folder.resolve("lesson.md"));
        write(lesson.with(BOOK, BOOK.diagram("eight-queens"), "Урок"));
        write(lesson.with(BOOK, BOOK.diagram("first-count"), "Урок"));
        write(lesson.with(BOOK, BOOK.diagram("eight-queens"), "Урок"));
        Chapter preface = BOOK.chapter("00-preface");
        for (String anchor : List.of("как-читать", "откуда-эти-игры")) {
            write(lesson.with(
                    BOOK,
                    preface,
                    (Block.Heading) preface.blocks().get(preface.find(anchor).orElseThrow()),
                    "Урок"));
        }
        Book built = BookReader.read(lesson.file());
        Check.Report report = new Check(built).run(built.chapters(), (done, total) -> {});
        assertEquals(
                List.of("eight-queens", "first-count"),
                built.diagrams().stream().map(Diagram::id).toList());
        assertEquals(List.of(), report.problems());
        assertTrue(built.chapters().get(0).anchors().contains("note-1"));
    }

    @Test
    void picturesAreCopiedAndLinksToWhatIsLeftBehindBecomeText() throws IOException {
        Path source = Files.createDirectory(folder.resolve("source"));
        Files.writeString(source.resolve("a.png"), "picture");
        Book book = BookReader.read(Files.writeString(
                source.resolve("one.md"),
                "## Раз\n\n![вид](a.png) [92](fact:q/solutions)\n\n## Два\n\n```board\nid: q\ngame: queens\n```\n"));
        Chapter chapter = book.chapters().get(0);
        write(new Lesson(folder.resolve("lesson.md"))
                .with(book, chapter, (Block.Heading) chapter.blocks().get(0), "Урок"));
        assertEquals("# Урок\n\n## Раз\n\n![вид](images/a.png) 92\n", Files.readString(folder.resolve("lesson.md")));
        assertEquals("picture", Files.readString(folder.resolve("images/a.png")));
    }
}
