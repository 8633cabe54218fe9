package igroteka.book;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.authoring.Check;
import igroteka.study.Feedback;
import igroteka.study.HintFollower;
import igroteka.text.Language;
import igroteka.text.Translator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuiltInBookTest {
    private static final Book BOOK = BookReader.builtIn();

    static Stream<String> chapters() {
        return Chosen.chapters(BOOK).map(Chapter::id);
    }

    static Stream<String> puzzles() {
        return Chosen.diagrams(BOOK).filter(Diagram::solvable).map(Diagram::id);
    }

    @ParameterizedTest
    @MethodSource("chapters")
    void everyLineGoalFactAndLinkHolds(String chapter) {
        Check.Report report = new Check(BOOK).run(List.of(BOOK.chapter(chapter)), (done, total) -> {});
        assertEquals(
                List.of(),
                report.problems().stream()
                        .map(problem -> new Translator(Language.EN).say(problem.message()))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void aReaderWhoFollowsTheHintsSolvesIt(String id) {
        assertEquals(Feedback.Tone.TRIUMPH, HintFollower.play(Setup.of(BOOK.diagram(id))), id);
    }
}
