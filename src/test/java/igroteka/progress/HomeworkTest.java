package igroteka.progress;

import static igroteka.progress.Pupils.ASSIGNMENT;
import static igroteka.progress.Pupils.claiming;
import static igroteka.progress.Pupils.playing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.book.Book;
import igroteka.book.BookReader;
import igroteka.book.Diagram;
import igroteka.book.Key;
import igroteka.book.Setup;
import igroteka.engine.goal.Judge;
import igroteka.progress.Results.Score;
import igroteka.progress.Results.Status;
import igroteka.study.Attempt;
import igroteka.study.Session;
import igroteka.text.BadInput;
import igroteka.text.Language;
import igroteka.text.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HomeworkTest {
    private static final Translator WORDS = new Translator(Language.RU);

    @TempDir
    Path folder;

    private Path work(String file, String pupil, List<List<Attempt>> attempts) {
        return Pupils.handIn(folder.resolve(file + ".json"), pupil, attempts);
    }

    private Score score(int exercise, List<Attempt> attempts) {
        return Results.of(List.of(work("one", "Маша", List.of(attempts))))
                .pupils()
                .get(0)
                .scores()
                .get(exercise - 1);
    }

    @Test
    void anAssignmentKeepsTheHintsAndNoAnswer() {
        for (String secret : List.of("line:", "expect:", "replies:", "Тайна", "c5-c4", "b4 c1")) {
            assertFalse(ASSIGNMENT.text().contains(secret), secret);
        }
        assertEquals(
                List.of("Д'Артаньян: не в угол"), ASSIGNMENT.exercises().get(0).list(Key.HINTS));
        assertEquals(
                Setup.of(Pupils.DIAGRAMS.get(1)).start().position().toString(),
                Setup.of(ASSIGNMENT.exercises().get(1)).start().position().toString());
    }

    @Test
    void theIdFollowsTheExercisesAndNamesTheBook() throws IOException {
        Book book = BookReader.read(
                Files.writeString(folder.resolve("any.md"), ASSIGNMENT.text().replace("\n", "\r\n")));
        assertEquals(ASSIGNMENT.id(), book.id());
        assertEquals(ASSIGNMENT.id(), Assignment.of(book).orElseThrow().id());
        assertNotEquals(
                ASSIGNMENT.id(),
                Assignment.compose("Задание", Pupils.DIAGRAMS.subList(0, 2), WORDS::say)
                        .id());
        assertEquals(Optional.empty(), Assignment.of(BookReader.lessons().get(0)));
    }

    @Test
    void aQuestionWhoseAnswerIsOnlyStatedCannotBeSet() {
        Diagram stated = Diagram.parse("game: queens\nask: number\nanswer: 7\ntask: Сколько?");
        assertEquals(
                "homework.needs-answer",
                assertThrows(BadInput.class, () -> Assignment.compose("", List.of(stated), WORDS::say))
                        .reason()
                        .key());
    }

    @Test
    void honestSolutionsOfEveryKindCount() {
        Score atOnce = new Score(Status.SOLVED, 1, false);
        assertEquals(atOnce, score(1, playing(1, "d2 c4 b1 a3")));
        assertEquals(atOnce, score(2, wellPlayed(2)));
        assertEquals(atOnce, score(3, playing(3, "2")));
        assertEquals(atOnce, score(4, wellPlayed(4)));
        assertEquals(new Score(Status.SOLVED, 2, false), score(5, playing(5, "a2 b4 c1 d3 a3 b1 c4 d2")));
    }

    private static List<Attempt> wellPlayed(int exercise) {
        return playing(exercise, ownMoves(Setup.of(ASSIGNMENT.exercises().get(exercise - 1))));
    }

    private static <P, M> String ownMoves(Setup<P, M> setup) {
        Session<P, M> session = Session.repeatable(setup);
        Judge<P, M> judge = new Judge<>(setup.task().orElseThrow(), Judge.READER_NODES);
        List<String> moves = new ArrayList<>();
        while (!session.over()) {
            moves.add(setup.game()
                    .writeMove(
                            session.history().position(),
                            judge.hint(session.history()).orElseThrow()));
            assertTrue(session.type(moves.get(moves.size() - 1)));
        }
        return String.join(" ", moves);
    }

    @Test
    void aClaimIsNotBelieved() {
        assertEquals(new Score(Status.UNSOLVED, 1, true), score(1, claiming(1, "a2 b4")));
        assertEquals(Status.VOID, score(1, claiming(1, "a1 b2 c3 d4")).status());
        assertEquals(Status.UNSOLVED, score(3, claiming(3, "3")).status());
        assertEquals(
                Status.UNSOLVED, score(5, playing(5, "a2 b4 c1 d3 d3 c1 b4 a2")).status());
    }

    @Test
    void anObligingOpponentOrALuckyShotSolvesNothing() {
        assertEquals(Status.VOID, score(4, claiming(4, "а1:hit б1:hit в1:sunk")).status());
        // After the only winning move, d6-c6 lasts two moves longer than d6-d5.
        assertEquals(Status.VOID, score(2, claiming(2, "c5-c4 d6-d5 c4-b4")).status());
    }

    @Test
    void theCommonestMistakeIsCountedInPupilsAndComesWithItsRefutation() {
        work("a", "Аня", List.of(playing(2, "c5-c6"), playing(2, "c5-c6"), playing(2, "c5-c6")));
        work("b", "Боря", List.of(playing(2, "c5-d5")));
        work("c", "Вера", List.of(playing(2, "c5-d5"), wellPlayed(2), playing(2, "c5-c6")));
        Results results = Results.of(List.of(folder));
        Results.Mistake mistake = results.exercises().get(1).mistake().orElseThrow();
        assertEquals("c5-d5 (ход 1), 2 ученика", WORDS.say(mistake.summary()));
        assertTrue(mistake.replay().moves().size() > 1);
        assertEquals(
                new Score(Status.SOLVED, 2, false),
                results.pupils().get(2).scores().get(1));
        assertEquals(
                new Score(Status.UNTRIED, 0, false),
                results.pupils().get(2).scores().get(0));
    }

    @Test
    void badFilesAreNamedAndTheOthersCount() throws IOException {
        work("a-early", "Аня", List.of(playing(3, "1")));
        String whole = Files.readString(work("b-late", "аня", List.of(playing(3, "1"), playing(3, "2"))));
        work("c-namesake", "Аня", List.of(playing(3, "5")));
        Files.writeString(folder.resolve("d-torn.json"), whole.substring(0, whole.length() / 2));
        Files.writeString(folder.resolve("e-eased.json"), whole.replace("collect 2", "collect 1"));
        Files.writeString(folder.resolve("f-future.json"), whole.replace("\"format\" : 1", "\"format\" : 2"));
        Files.writeString(folder.resolve("g-empty.json"), "");
        Files.writeString(folder.resolve("h-hollow.json"), whole.replace("\"moves\"", "\"steps\""));
        Results results = Results.of(List.of(folder));
        assertEquals(
                List.of("аня (b-late.json)", "Аня (c-namesake.json)"),
                results.pupils().stream().map(Results.Row::name).toList());
        assertEquals(
                List.of(
                        "a homework.repeated",
                        "d homework.damaged",
                        "e homework.foreign",
                        "f homework.newer",
                        "g homework.not-work",
                        "h homework.damaged"),
                results.skipped().stream()
                        .map(file ->
                                Path.of(file.file()).getFileName().toString().charAt(0) + " "
                                        + file.cause().key())
                        .sorted()
                        .toList());
    }

    @Test
    void theTeachersOwnFileOutvotesTheWorks() throws IOException {
        Path work = work("a", "Аня", List.of());
        Path other =
                Files.writeString(folder.resolve("set.md"), ASSIGNMENT.text().replace("collect 2", "collect 1"));
        assertEquals(
                "homework.none-counts",
                assertThrows(BadInput.class, () -> Results.of(List.of(work, other)))
                        .reason()
                        .key());
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1251", "UTF-16", "UTF-16LE", "UTF-8"})
    void aResavedFileReadsLikeACleanOne(String encoding) throws IOException {
        Path file = work("a", "Алёна", List.of(wellPlayed(4)));
        List<Results.Row> clean = Results.of(List.of(file)).pupils();
        Files.write(file, Files.readString(file).replace("\n", "\r\n").getBytes(encoding));
        assertEquals(clean, Results.of(List.of(file)).pupils());
    }
}
