package igroteka.games.codes;

import igroteka.engine.solve.Budget;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a chapter can state about the secrets that fit some answers. */
record CodeFacts(Codes codes, Look look) {
    private static final int MOST_SAMPLES = 72;

    List<Fact<Notes>> all() {
        return List.of(
                new Fact<>("solutions", (notes, budget) -> count(notes)),
                new Fact<>("worst", this::worst),
                length("length", notes -> new Planner(codes)),
                length("length-by-secrets", notes -> new Planner(codes, secrets -> secrets)),
                length("length-by-symbols", this::withoutAbsentSymbols),
                strategy("longest", IntSummaryStatistics::getMax),
                strategy("total", IntSummaryStatistics::getSum));
    }

    /** How many secrets fit, with the first of them as evidence. */
    Finding count(Notes notes) {
        return Finding.of(notes.left(), () -> {
            List<Evidence.Sample> samples = notes.secrets().stream()
                    .limit(MOST_SAMPLES)
                    .map(secret -> new Evidence.Sample(Message.literal(secret), () -> card(secret), ""))
                    .toList();
            return new Evidence(
                    Message.of("codes.method.solutions", codes.all().size()),
                    List.of(new Evidence.Group(Message.of("codes.shown", samples.size(), notes.left()), samples)));
        });
    }

    private Picture card(Code secret) {
        Box bounds = new Box(-0.7, -0.7, secret.length() + 0.4, 1.4);
        Sketch sketch = new Sketch(bounds).draw(Contour.rounded(bounds, 0.2), Ink.fill(Role.PAPER));
        for (int place = 0; place < secret.length(); place++) {
            look.symbol(sketch, secret.at(place), new Point(place, 0), 0.95);
        }
        return sketch.finish();
    }

    /** The least that the largest group can be after one more question. */
    private Finding worst(Notes notes, Budget budget) {
        Questions.Weighed best = Questions.best(codes, notes.secrets(), budget);
        return Finding.of(best.worst(), () -> splitBy(notes, best.question(), Message.of("codes.method.worst")));
    }

    /** The length of the shortest game that can be guaranteed, with the questions already asked. */
    private Fact<Notes> length(String name, Function<Notes, Planner> planners) {
        return new Fact<>(name, (notes, budget) -> {
            Planner planner = planners.apply(notes);
            int fewest = planner.fewest(notes.secrets(), budget);
            Code opening = planner.opening(notes.secrets(), fewest, budget).orElseThrow();
            return Finding.of(
                    notes.asked() + (notes.cracked() ? 0 : fewest),
                    () -> splitBy(notes, opening, Message.of("codes.method." + name)));
        });
    }

    private Planner withoutAbsentSymbols(Notes notes) {
        Set<Integer> live = notes.secrets().stream()
                .flatMap(secret -> secret.symbols().boxed())
                .collect(Collectors.toSet());
        List<Code> questions = codes.all().stream()
                .filter(code -> code.symbols().allMatch(live::contains))
                .toList();
        return new Planner(codes, secrets -> questions);
    }

    private Fact<Notes> strategy(String name, Function<IntSummaryStatistics, Number> figure) {
        return new Fact<>(
                name,
                (notes, budget) -> Finding.of(
                        figure.apply(Questions.lengths(codes, notes.secrets(), budget)),
                        () -> splitBy(
                                notes,
                                Questions.best(codes, notes),
                                Message.of("codes.method.strategy", notes.left()))));
    }

    private Evidence splitBy(Notes notes, Code question, Message method) {
        Evidence.Sample table = new Evidence.Sample(
                Message.literal(question),
                () -> new SplitTable(codes, look).picture(View.of(new Pending(notes, Optional.of(question)))),
                "");
        return new Evidence(method, List.of(new Evidence.Group(Message.of("codes.opening"), List.of(table))));
    }
}
