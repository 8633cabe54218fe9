package igroteka.games.seabattle;

import igroteka.engine.History;
import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Budget;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/** One salvo, answered square by square, that must tell apart all fleets of any number of equal ships. */
abstract class ExactSalvo extends Marking {
    /** Two fleets that give a salvo the same answers. */
    record Twins(List<Ship> one, List<Ship> other) {}

    ExactSalvo(Sea sea, String field) {
        super(sea, field);
    }

    abstract Bits shots(Bits marks);

    /** Nothing if the salvo is exact. */
    abstract Optional<Twins> twins(Bits marks);

    abstract void drawMarks(Sheet sheet, Bits marks);

    /** The marks of a smallest exact salvo that has these. */
    abstract Bits best(Bits marks, Budget budget);

    final Message words(Twins twins) {
        return Message.of("seasearch.twins", words(twins.one()), words(twins.other()));
    }

    private Object words(List<Ship> fleet) {
        return fleet.isEmpty()
                ? Message.of("seasearch.no-ships")
                : fleet.stream().map(sea()::name).toList();
    }

    @Override
    public Optional<Message> diagnosis(History<Bits, Integer> history) {
        return twins(history.position())
                .map(this::words)
                .or(() -> outcome(history.position()).map(solved -> Message.of("seasearch.too-many")));
    }

    @Override
    public Picture picture(View<Bits, Integer> view) {
        Bits marks = view.position();
        int size = sea().grid().rows();
        double side = 0.44 * size;
        Sheet sheet = sheet(marks, side + 0.04 * size);
        drawMarks(sheet, marks);
        Sketch sketch = sheet.sketch();
        Optional<Twins> twins = twins(marks);
        twins.ifPresent(pair -> sketch.inset(answers(pair.one(), shots(marks)), new Box(1.04 * size, 0, side, side))
                .inset(answers(pair.other(), shots(marks)), new Box(1.04 * size, size - side, side, side)));
        return sketch.add(new Inscription(
                        Message.of(twins.isPresent() ? "seasearch.alike" : "seasearch.exact"),
                        new Point(1.04 * size + side / 2, size / 2.0),
                        0.045 * size,
                        twins.isPresent() ? Role.BAD : Role.GOOD))
                .note(Message.of("seabattle.shots", shots(marks).size()))
                .finish();
    }

    private Picture answers(List<Ship> fleet, Bits shots) {
        Bits taken = new Layout(fleet).squares();
        Sheet sheet = new Sheet(sea(), Point.ORIGIN, new Sketch(Sheet.pattern(sea(), fleet, shots.and(taken))));
        sheet.dots(shots.minus(taken));
        return sheet.sketch().finish();
    }

    @Override
    public List<Fact<Bits>> facts() {
        return List.of(new Fact<>("fewest", (marks, budget) -> {
            Bits salvo = shots(best(marks, budget));
            return Finding.of(
                    salvo.size(),
                    () -> gallery(
                            Message.of("seasearch.method-exact"), List.of(Sheet.pattern(sea(), List.of(), salvo))));
        }));
    }
}
