package igroteka.games.pencil;

import igroteka.engine.Rules;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GridLayout;
import igroteka.game.Offer;
import igroteka.game.View;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sprouts on a sheet. A curve is picked or written as a spot, any points on its way, and a spot: {@code g13-m20-s13}. */
final class Sprouts implements Game<Garden, List<Integer>> {
    private static final Grid GRID = Grid.square(Garden.SIDE);
    private static final GridLayout LAYOUT = new GridLayout(GRID);
    private static final int LONG_CURVE = 2 * Garden.SIDE;
    private final SproutsRules rules;

    Sprouts(int spots) {
        rules = new SproutsRules(spots);
    }

    private static String name(int point) {
        return GRID.name(Garden.cell(point));
    }

    private static int point(String name) {
        Cell cell = GRID.cell(name);
        return cell.row() * Garden.SIDE + cell.column();
    }

    private static Point place(int point) {
        return LAYOUT.centre(Garden.cell(point));
    }

    /** The pen after these picks, if they make sense. A spot that it cannot reach begins a new curve. */
    private static Optional<Pen> traced(Garden garden, List<String> picks) {
        Optional<Pen> pen = Optional.empty();
        for (String pick : picks) {
            int point = point(pick);
            if (pen.isEmpty() || !pen.get().lead(point)) {
                if (garden.lives(point) == 0) {
                    return Optional.empty();
                }
                pen = Optional.of(new Pen(garden, point));
            }
        }
        return pen;
    }

    @Override
    public Rules<Garden, List<Integer>> rules() {
        return rules;
    }

    @Override
    public String writePosition(Garden garden) {
        return Fields.write(
                "curves",
                garden.curves().stream().map(curve -> writeMove(garden, curve)).toList());
    }

    @Override
    public Garden readPosition(String text) {
        Garden garden = rules.start();
        for (String word : Fields.parse(text, "curves").list("curves")) {
            garden = garden.with(readMove(garden, word));
        }
        return garden;
    }

    @Override
    public String writeMove(Garden garden, List<Integer> curve) {
        return curve.stream().map(Sprouts::name).collect(Collectors.joining("-"));
    }

    @Override
    public Message moveName(Garden garden, List<Integer> curve) {
        return Message.literal(writeMove(garden, List.of(curve.get(0), Garden.middle(curve), Garden.end(curve))));
    }

    @Override
    public List<Integer> readMove(Garden garden, String text) {
        List<Integer> points =
                Stream.of(text.split("-", -1)).map(Sprouts::point).toList();
        Pen pen = new Pen(garden, points.get(0));
        if (!points.stream().skip(1).allMatch(pen::lead) || !pen.finished()) {
            throw new BadInput("pencil.sprouts.fault");
        }
        return pen.curve();
    }

    @Override
    public Offer<List<Integer>> offer(Garden garden, List<String> picks) {
        Optional<Pen> pen = traced(garden, picks);
        if (!picks.isEmpty() && pen.map(Pen::finished).orElse(true)) {
            return new Offer<>(pen.map(Pen::curve), Set.of());
        }
        return new Offer<>(
                Optional.empty(),
                Stream.concat(garden.living().stream(), pen.stream().flatMap(Sprouts::onward))
                        .map(Sprouts::name)
                        .collect(Collectors.toSet()));
    }

    /** Where the pen may be led; a very long curve goes on only step by step, so that it does not fill the sheet. */
    private static Stream<Integer> onward(Pen pen) {
        List<Integer> curve = pen.curve();
        List<Integer> near = Garden.around(Garden.end(curve));
        return pen.ways().keySet().stream().filter(point -> curve.size() < LONG_CURVE || near.contains(point));
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public boolean marksNextPicks() {
        return false;
    }

    @Override
    public boolean marksPicksMade() {
        return false;
    }

    /** The points with their corners cut, so many times over. */
    private static List<Point> smooth(List<Point> points, int times) {
        if (times == 0) {
            return points;
        }
        List<Point> cut = new ArrayList<>(List.of(points.get(0)));
        for (int step = 1; step < points.size(); step++) {
            cut.add(points.get(step - 1).towards(points.get(step), 0.25));
            cut.add(points.get(step - 1).towards(points.get(step), 0.75));
        }
        cut.add(points.get(points.size() - 1));
        return smooth(cut, times - 1);
    }

    private static Contour contour(List<Integer> curve) {
        return Contour.polyline(smooth(curve.stream().map(Sprouts::place).toList(), 3));
    }

    @Override
    public Picture picture(View<Garden, List<Integer>> view) {
        Garden garden = view.position();
        Sketch sketch = LAYOUT.sketch()
                .draw(Contour.rectangle(LAYOUT.board()), Ink.fill(Role.PAPER).edged(Role.RULING, 0.08));
        for (int index = 0; index < garden.curves().size(); index++) {
            sketch.draw(
                    contour(garden.curves().get(index)), Ink.stroke(index % 2 == 0 ? Role.FIRST : Role.SECOND, 0.2));
        }
        if (!view.picks().isEmpty()) {
            traced(garden, view.picks())
                    .map(Pen::curve)
                    .ifPresent(curve -> sketch.draw(
                                    contour(curve), Ink.stroke(Role.INK, 0.18).dashes())
                            .draw(
                                    Contour.circle(place(Garden.end(curve)), 0.9),
                                    Ink.fill(Role.LEGAL).faded(0.5)));
        }
        for (int spot : garden.spots()) {
            int lives = garden.lives(spot);
            sketch.draw(
                    Contour.circle(place(spot), lives > 0 ? 0.62 : 0.3),
                    Ink.fill(lives > 0 ? Role.PAPER : Role.INK).edged(Role.INK, 0.1));
            if (lives > 0) {
                sketch.write(lives, place(spot), 0.9, Role.INK);
            }
        }
        return LAYOUT.targets(
                        sketch,
                        cell -> Optional.of(garden.lives(cell.row() * Garden.SIDE + cell.column()))
                                .filter(lives -> lives > 0)
                                .map(lives -> Message.of("pencil.sprouts.spot", lives)))
                .finish();
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("pencil.sprouts.rules"), Message.of("pencil.sprouts.controls"));
    }
}
