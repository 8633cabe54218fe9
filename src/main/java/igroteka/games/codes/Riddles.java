package igroteka.games.codes;

import igroteka.engine.solve.Budget;
import igroteka.game.Composer;
import igroteka.game.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Composes deductions: random questions about a random secret, answered until few secrets are left. */
record Riddles(Codes codes, Look look) implements Composer {
    /** For each level, the most secrets that are left to tell apart. */
    private static final List<Integer> MOST_LEFT = List.of(1, 1, 4, 8, 20);

    private static final int TRIES = 30;

    /** Naming the one secret that fits is worth 8 or 9 points with three places, and nearly 10 with four. */
    @Override
    public List<Integer> scale() {
        return List.of(9, 10, 14, 16);
    }

    @Override
    public Draft propose(Random random, int level) {
        Codes used = level == 1
                ? new Codes(Math.min(3, codes.length()), Math.min(6, codes.symbols()), codes.repeats())
                : codes;
        int most = MOST_LEFT.get(level - 1);
        Notes notes = narrowed(used, most, random);
        for (int tried = 0; tried < TRIES && 2 * notes.left() <= most; tried++) {
            notes = narrowed(used, most, random);
        }
        int questions = new Planner(used).fewest(notes.secrets(), Budget.nodes(Long.MAX_VALUE));
        return new Draft(
                Map.of(
                        "length",
                        String.valueOf(used.length()),
                        "symbols",
                        String.valueOf(used.symbols()),
                        "repeats",
                        String.valueOf(used.repeats())),
                notes.write("asked"),
                "within " + questions,
                questions == 1 ? look.say("task-now") : look.say("task", questions));
    }

    /** The same clues in several orders, since the generator wants only one proposal in twenty and each is dear. */
    @Override
    public List<Draft> proposeSeveral(Random random, int level, Budget budget) {
        Draft draft = propose(random, level);
        List<String> clues =
                new ArrayList<>(Fields.parse(draft.position(), "asked").list("asked"));
        Set<String> positions = new LinkedHashSet<>(List.of(draft.position()));
        for (int order = 0; order < TRIES; order++) {
            Collections.shuffle(clues, random);
            positions.add(Fields.write("asked", clues));
        }
        return positions.stream()
                .map(position -> new Draft(draft.rules(), position, draft.goal(), draft.task()))
                .toList();
    }

    private static Notes narrowed(Codes codes, int most, Random random) {
        List<Code> all = codes.all();
        Code secret = all.get(random.nextInt(all.size()));
        List<Code> questions = new ArrayList<>(all);
        questions.remove(secret);
        Collections.shuffle(questions, random);
        Notes notes = codes.blank();
        for (int i = 0; i < questions.size() && notes.left() > most; i++) {
            Notes next = notes.with(questions.get(i), secret.answer(questions.get(i)));
            notes = next.left() < notes.left() ? next : notes;
        }
        return notes;
    }
}
