package igroteka.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.authoring.Check;
import igroteka.text.BadInput;
import igroteka.text.Language;
import igroteka.text.Message;
import igroteka.text.Translator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookReaderTest {
    private static final String LESSON = """
            # Урок про ферзей

            Всего **[две](fact:four/solutions)** расстановки[^1], см. [ниже](#ещё-раз).

            ```board
            id: four
            game: queens
            rules: {size: 4}
            task: Вопрос: сколько их? # и ещё
            hints:
              - Идея: не ставьте в угол, 'никогда'
                и нигде.
            twins:
              - rules: {size: 5}
                title: Близнец: пять
            ```

            <details>
            <summary>Ответ</summary>

            - первая
            - вторая

            </details>

            ## Ещё раз

            | а | б |
            | - | - |
            | 1 | 2 |

            [^1]: Зелёная ёлка.
            """;

    @TempDir
    Path folder;

    private Book read(byte[] content) throws IOException {
        return BookReader.read(Files.write(folder.resolve("lesson.md"), content));
    }

    private Book read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private static List<String> kinds(Book book) {
        return book.chapters().get(0).blocks().stream()
                .map(block -> block.getClass().getSimpleName())
                .toList();
    }

    @Test
    void aChapterComesApartIntoItsBlocks() throws IOException {
        Book book = read(LESSON);
        assertEquals(List.of("Heading", "Paragraph", "Board", "Fold", "Heading", "Table", "Rule", "Item"), kinds(book));
        assertEquals("four", ((Block.Fold) book.chapters().get(0).blocks().get(3)).diagram());
        assertEquals(OptionalInt.of(4), book.chapters().get(0).find("ещё-раз"));
        assertEquals("lesson", book.id());
    }

    @Test
    void freeTextKeepsItsColonsAndQuotes() throws IOException {
        Book book = read(LESSON);
        assertEquals(
                Optional.of("Вопрос: сколько их? # и ещё"), book.diagram("four").text(Key.TASK));
        assertEquals(
                List.of("Идея: не ставьте в угол, 'никогда' и нигде."),
                book.diagram("four").list(Key.HINTS));
        assertEquals(Message.literal("Близнец: пять"), book.diagram("four/2").title());
        assertEquals(Map.of("size", "5"), book.diagram("four/2").rules());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "windows-1251", "KOI8-R"})
    void anyUsualEncodingAndLineEndReadsLikeACleanFile(String encoding) throws IOException {
        String saved = (encoding.equals("UTF-8") ? "\ufeff" : "")
                + LESSON.replace("\n", "\r\n").replace("```board", "```Board").replace("game:", "Game:");
        Book book = read(saved.getBytes(encoding));
        assertEquals("Урок про ферзей", book.chapters().get(0).title());
        assertEquals("queens", Setup.of(book.diagram("four")).type().name());
    }

    @Test
    void aFaultyBlockNamesItsLineAndTheRestStillOpens() throws IOException {
        Book book = read(LESSON.replace("rules: {size: 4}", "rulez: {size: 4}"));
        assertEquals(
                List.of("Heading", "Paragraph", "Faulty", "Fold", "Heading", "Table", "Rule", "Item"), kinds(book));
        String said = new Translator(Language.EN)
                .say(((Block.Faulty) book.chapters().get(0).blocks().get(2))
                        .problems()
                        .get(0)
                        .message());
        assertTrue(said.startsWith("lesson.md:8: A diagram has no key \"rulez\". Nearest: rules,"), said);
    }

    @Test
    void noPictureIsReadFromOutsideTheBook() throws IOException {
        Files.writeString(folder.resolve("secret.png"), "");
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.writeString(inner.resolve("own.png"), "");
        Book book = BookReader.read(Files.writeString(inner.resolve("lesson.md"), LESSON));
        assertEquals(inner.resolve("own.png"), book.image("own.png"));
        assertThrows(BadInput.class, () -> book.image("../secret.png"));
        assertThrows(
                BadInput.class, () -> book.image(folder.resolve("secret.png").toString()));
    }

    @Test
    void searchIgnoresCaseAndTheDotsOnYoAndQuotesNoFoldedAnswer() throws IOException {
        Book book = read(LESSON);
        assertEquals(
                List.of("Зелёная ёлка."),
                Search.find(book, "ЕЛКА зеленая").stream()
                        .map(Search.Hit::excerpt)
                        .toList());
        assertEquals(
                List.of("Ответ …"),
                Search.find(book, "вторая").stream().map(Search.Hit::excerpt).toList());
    }

    @Test
    void aDamagedLessonGivesABookOrALocatedProblemAndNothingElse() throws IOException {
        Random random = new Random(5);
        String noise = ":-{}[]()'\"#&*!|>\n\t 0a`";
        for (int round = 0; round < 300; round++) {
            StringBuilder text = new StringBuilder(LESSON);
            for (int edit = 0; edit < 3; edit++) {
                int at = random.nextInt(text.length() - 3);
                text.replace(at, at + random.nextInt(3), String.valueOf(noise.charAt(random.nextInt(noise.length()))));
            }
            Book book = read(text.toString());
            for (Problem problem :
                    new Check(book).run(book.chapters(), (done, total) -> {}).problems()) {
                assertTrue(
                        problem.place().line() >= 1
                                && problem.place().line()
                                        <= text.toString().lines().count() + 1,
                        text.toString());
            }
        }
    }
}
