package igroteka.progress;

import igroteka.book.Diagram;
import igroteka.book.Setup;
import igroteka.study.Attempt;
import igroteka.study.Trial;
import igroteka.text.Language;
import igroteka.text.Translator;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An assignment of known exercises, and pupils who work at it through the same code as the window. */
public final class Pupils {
    /** The second exercise starts here; only c5-c4 wins. */
    private static final String GAME =
            "e6-e5 e5-e4 e4-d4 d4-d3 d3-c3 c3-b3 b3-b2 b2-a2 a2-a3 a3-a4 a4-a5 a5-b5 e6-d6 b5-c5";

    public static final List<Diagram> DIAGRAMS = Stream.of(
                    "title: Ферзи\ngame: queens\nrules: {size: 4}\nmode: solve\nline: a2 b4 c1 d3\nsolution: Тайна\n"
                            + "expect: {solutions: 2}\nhints:\n  - Д'Артаньян: не в угол",
                    "game: slither\nrules: {size: 5x6}\ngoal: win\nfrom: 14\nline: " + GAME + " c5-c4 d6-d5 c4-b4",
                    "game: queens\nrules: {size: 4}\nask: number\nfact: solutions\ntask: Сколько?\nreplies:\n  - 1 = Тайна",
                    "game: sea-battle\nrules: {size: 3x3, fleet: 3, misses: 3}\nmode: solve",
                    "game: queens\nrules: {size: 4}\nmode: solve\ngoal: collect 2")
            .map(Diagram::parse)
            .toList();

    public static final Assignment ASSIGNMENT =
            Assignment.compose("Задание", DIAGRAMS, new Translator(Language.RU)::say);

    private Pupils() {}

    /** The attempts that the program records when these moves are made at an exercise, counted from 1. */
    public static List<Attempt> playing(int exercise, String moves) {
        return Trial.of(Setup.of(ASSIGNMENT.exercises().get(exercise - 1)), List.of(moves.split(" ")))
                .attempts();
    }

    /** An attempt that says it is solved, whatever its moves are. */
    public static List<Attempt> claiming(int exercise, String moves) {
        return List.of(
                new Attempt("task-" + exercise, "", Map.of(), "", "", 0, List.of(moves.split(" ")), true, true, ""));
    }

    public static Path handIn(Path file, String pupil, List<List<Attempt>> work) {
        List<Attempt> attempts = work.stream().flatMap(List::stream).toList();
        Disk.replace(
                file,
                Submission.of(ASSIGNMENT, pupil, attempts, any -> Optional.empty())
                        .bytes());
        return file;
    }
}
