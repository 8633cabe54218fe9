package igroteka.book;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.authoring.Check;
import igroteka.progress.Assignment;
import igroteka.text.Language;
import igroteka.text.Translator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReadyLessonsTest {
    static List<Book> lessons() {
        return BookReader.lessons();
    }

    @Test
    void thereAreThreeEachABookOfItsOwn() {
        assertEquals(
                List.of("Конь Аттилы и восемь ферзей", "Морской бой без промаха", "Парные стратегии"),
                lessons().stream()
                        .map(lesson -> lesson.chapters().get(0).title())
                        .toList());
        assertEquals(3, lessons().stream().map(Book::id).distinct().count());
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void everyGoalAndFactIsProved(Book lesson) {
        assertEquals(
                List.of(),
                new Check(lesson).run(lesson.chapters(), (done, total) -> {}).problems());
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void thePlanFillsFortyFiveMinutesAndEachStageHasNotesWithItsTime(Book lesson) {
        Chapter chapter = lesson.chapters().get(0);
        List<Block.Fold> notes = chapter.blocks().stream()
                .flatMap(block ->
                        block instanceof Block.Fold fold && fold.forTeacher() ? Stream.of(fold) : Stream.empty())
                .toList();
        List<Integer> plan = notes.get(0).children().stream()
                .flatMap(block -> block instanceof Block.Table table
                        ? table.rows().stream().skip(1)
                        : Stream.empty())
                .map(row -> minutes(row.get(1)))
                .toList();
        assertEquals(45, plan.stream().mapToInt(Integer::intValue).sum());
        assertEquals(
                plan,
                notes.stream()
                        .skip(1)
                        .map(note -> minutes(note.children().get(0)))
                        .toList());
        assertTrue(chapter.find("разминка").isPresent());
    }

    private static int minutes(Block text) {
        return Integer.parseInt(Span.plain(text.spans()).split(" ")[0]);
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void theHandoutAndTheHomeworkAreFoundAndCanBeSet(Book lesson) {
        for (LessonPart part : LessonPart.values()) {
            List<Diagram> diagrams = part.diagrams(lesson.chapters().get(0));
            String prefix = part == LessonPart.HANDOUT ? "handout-" : "home-";
            assertEquals(
                    lesson.diagrams().stream()
                            .filter(one -> one.id().startsWith(prefix))
                            .toList(),
                    diagrams);
            assertEquals(
                    3,
                    Assignment.compose("", diagrams, new Translator(Language.RU)::say)
                            .exercises()
                            .size());
        }
    }
}
