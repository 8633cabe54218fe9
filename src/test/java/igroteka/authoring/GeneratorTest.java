package igroteka.authoring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.book.Diagram;
import igroteka.book.Setup;
import igroteka.catalogue.Catalogue;
import igroteka.engine.goal.Task;
import igroteka.engine.solve.Budget;
import igroteka.text.BadInput;
import igroteka.text.Language;
import igroteka.text.Translator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
    private static final Translator ENGLISH = new Translator(Language.EN);

    private static Generator generator(String game) {
        return Generator.of(Catalogue.find(game));
    }

    @ParameterizedTest
    @ValueSource(strings = {"queens", "attila", "cat-and-mouse", "sea-battle", "slither", "mnk", "bulls-and-cows"})
    void twentySeedsGiveTwentyProvedExercisesAtEveryLevel(String game) {
        Generator generator = generator(game);
        for (int level = 1; level <= Generator.LEVELS; level++) {
            Set<String> positions = new HashSet<>();
            for (int seed = 1; seed <= 20; seed++) {
                Exercise exercise = generator.exercises(level, seed, 1).get(0);
                assertTrue(
                        positions.add(
                                exercise.draft().rules() + exercise.draft().position()),
                        exercise.id());
                if (seed == 1) {
                    assertEquals(
                            new GoalCheck(true, List.of()), GoalCheck.of(Setup.of(exercise.diagram(ENGLISH::say))));
                }
            }
        }
    }

    @Test
    void aSeedGivesTheSameExerciseOnEveryMachine() {
        assertEquals(
                "queens-3a9bc77fd3",
                generator("queens").exercises(3, 7, 1).get(0).id());
        assertEquals(
                "slither-2f8bbbe3f6",
                generator("slither").exercises(2, 7, 1).get(0).id());
    }

    @Test
    void aLongerListBeginsWithAShorterOneAndHasNoRepeats() {
        List<Exercise> many = generator("attila").exercises(1, -5, 45);
        assertEquals(generator("attila").exercises(1, -5, 3), many.subList(0, 3));
        assertEquals(45, many.stream().map(Exercise::id).distinct().count());
    }

    @Test
    void theIdIsTheSameInBothLanguages() {
        Exercise exercise = generator("sea-battle").exercises(1, 1, 1).get(0);
        assertEquals(exercise.id(), exercise.diagram(ENGLISH::say).id());
        assertEquals(
                exercise.id(),
                exercise.diagram(new Translator(Language.RU)::say).id());
    }

    @ParameterizedTest
    @ValueSource(strings = {"queens", "attila", "cat-and-mouse", "sea-battle", "slither"})
    void aFixedOptionIsKept(String game) {
        Exercise exercise = Generator.of(Catalogue.find(game), Map.of("size", "6x6"))
                .exercises(2, 1, 1)
                .get(0);
        assertEquals("6x6", exercise.diagram(ENGLISH::say).rules().get("size"));
    }

    /** After a2 on the 4×4 board the safe squares are six, then three, then one; three, two and one of them are good. */
    @Test
    void pointsAreTheDepthAndTheHalvingsOfLuck() {
        Task<?, ?> task = Setup.of(Diagram.parse("game: queens\nrules: size=4\nposition: queens=a2\ngoal: solve"))
                .task()
                .orElseThrow();
        assertEquals(
                3 + Math.log(6.0 / 3 * 3 / 2) / Math.log(2),
                Difficulty.of(task, Budget.nodes(100_000)).orElseThrow().points(),
                1e-9);
    }

    @Test
    void whatCannotBeGeneratedIsRefused() {
        assertEquals(
                "authoring.no-generator",
                assertThrows(BadInput.class, () -> generator("slither-guide"))
                        .reason()
                        .key());
        Generator tiny = Generator.of(Catalogue.find("queens"), Map.of("size", "3"));
        assertEquals(
                "authoring.no-exercise",
                assertThrows(BadInput.class, () -> tiny.exercises(5, 1, 1))
                        .reason()
                        .key());
    }
}
