package igroteka.games.seabattle;

import igroteka.engine.History;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Size;
import igroteka.game.Fact;
import igroteka.game.Fields;
import igroteka.game.Finding;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.game.GridLayout;
import igroteka.game.Offer;
import igroteka.game.Option;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The game of four parts. A question is {@code ?б5}, by its block's bottom left square; {@code 2} takes a brush. */
final class Regions implements Game<RegionRules.Survey, RegionRules.Step> {
    static final GameType TYPE = new GameType(
            "four-regions",
            Message.of("regions.title"),
            List.of(Option.size("8", List.of("4", "6", "8")), Option.flag("open", false, Message.of("regions.open"))),
            options -> new Regions(options.side("size", 4, 8), options.flag("open")));

    private static final List<Role> COLOURS = List.of(Role.YELLOW, Role.GREEN, Role.BLUE, Role.PINK);
    private static final String ASK = "?";

    private final Sea sea;
    private final Grid grid;
    private final RegionRules rules;
    private final boolean open;

    /** An open game shows its cut and only answers questions. */
    private Regions(int side, boolean open) {
        if (side % 2 != 0) {
            throw new BadInput("regions.odd");
        }
        this.sea = new Sea(new Size(side, side));
        this.grid = sea.grid();
        this.rules = new RegionRules(grid, open);
        this.open = open;
    }

    @Override
    public RegionRules rules() {
        return rules;
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("regions.rules", grid.size().area() / Cut.PARTS), Message.of("regions.controls"));
    }

    @Override
    public String writePosition(RegionRules.Survey survey) {
        return String.join(
                " ",
                "cut=" + survey.secret().write(grid),
                Fields.write("asked", grid.names(grid.cells(RegionRules.asked(survey)))),
                "map=" + survey.map().write(grid),
                "brush=" + survey.brush());
    }

    @Override
    public RegionRules.Survey readPosition(String text) {
        Fields fields = Fields.parse(text, "cut", "asked", "map", "brush");
        Cut cut = Cut.read(grid, fields.text("cut"));
        if (!cut.legal(grid)) {
            throw new BadInput("regions.illegal");
        }
        Bits asked = grid.bits(fields.cells("asked", grid));
        if (!rules.blocks().hasAll(asked)) {
            throw new BadInput("regions.off-board");
        }
        return rules.survey(
                cut,
                asked,
                fields.has("map") ? Cut.read(grid, fields.text("map")) : Cut.blank(grid),
                fields.has("brush") ? fields.number("brush", 1, Cut.PARTS) : 1);
    }

    @Override
    public String writeMove(RegionRules.Survey survey, RegionRules.Step step) {
        return switch (step.kind()) {
            case ASK -> ASK + sea.name(step.number());
            case BRUSH -> String.valueOf(step.number());
            case PAINT -> sea.name(step.number());
        };
    }

    @Override
    public RegionRules.Step readMove(RegionRules.Survey survey, String text) {
        if (text.matches("\\d+")) {
            return new RegionRules.Step(RegionRules.Kind.BRUSH, Names.number("brush", text, 1, Cut.PARTS));
        }
        return text.startsWith(ASK)
                ? new RegionRules.Step(RegionRules.Kind.ASK, sea.square(text.substring(1)))
                : new RegionRules.Step(RegionRules.Kind.PAINT, sea.square(text));
    }

    @Override
    public Offer<RegionRules.Step> offer(RegionRules.Survey survey, List<String> picks) {
        List<RegionRules.Step> steps = Stream.of(
                        rules.blocks().stream().mapToObj(block -> new RegionRules.Step(RegionRules.Kind.ASK, block)),
                        IntStream.rangeClosed(1, Cut.PARTS)
                                .mapToObj(part -> new RegionRules.Step(RegionRules.Kind.BRUSH, part)),
                        sea.all().stream().mapToObj(square -> new RegionRules.Step(RegionRules.Kind.PAINT, square)))
                .flatMap(Function.identity())
                .filter(step -> rules.refusal(survey, step).isEmpty())
                .toList();
        return Offer.among(steps, step -> picks(survey, step), picks);
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public Picture picture(View<RegionRules.Survey, RegionRules.Step> view) {
        RegionRules.Survey survey = view.position();
        int side = grid.rows();
        Sketch sketch =
                new Sketch(Box.spanning(new Point(-0.55, -0.1), new Point(side + (open ? 0.1 : 1.4), side + 0.6)));
        Sheet sheet = new Sheet(sea, Point.ORIGIN, sketch).paper().coordinates(0.34, 0.02);
        Cut shown = open ? survey.secret() : survey.map();
        sea.all().stream().forEach(square -> paint(sketch, sheet.layout().box(grid.cell(square)), shown.at(square)));
        for (Cell cell : grid.cells()) {
            int part = shown.at(grid.index(cell));
            grid.neighbours(cell).stream()
                    .filter(other -> part > 0 && shown.at(grid.index(other)) > part)
                    .forEach(other -> sketch.draw(sheet.border(cell, other), Ink.stroke(Role.PEN, 0.06)));
        }
        rules.blocks().stream().forEach(block -> question(sheet, survey, block));
        if (!open) {
            sheet.layout()
                    .targets(
                            sketch,
                            cell -> Optional.of(shown.at(grid.index(cell)))
                                    .filter(part -> part > 0)
                                    .map(part -> Message.of("regions.part", part)));
            IntStream.rangeClosed(1, Cut.PARTS).forEach(part -> brush(sketch, survey, part));
            sketch.note(Message.of(
                    "regions.painted",
                    IntStream.rangeClosed(1, Cut.PARTS)
                            .mapToObj(part -> shown.part(part).size())
                            .toList()));
        }
        return sketch.note(Message.of("regions.questions", survey.answers().size()))
                .finish();
    }

    private static void paint(Sketch sketch, Box box, int part) {
        if (part > 0) {
            sketch.draw(Contour.rectangle(box), Ink.fill(COLOURS.get(part - 1)).faded(0.4))
                    .write(part, box.centre(), 0.4, Role.INK);
        }
    }

    private void brush(Sketch sketch, RegionRules.Survey survey, int part) {
        Box box = new Box(grid.columns() + 0.4, part - 0.9, 0.8, 0.8);
        paint(sketch, box, part);
        sketch.draw(Contour.rectangle(box), Ink.stroke(Role.INK, part == survey.brush() ? 0.12 : 0.02))
                .target(String.valueOf(part), Contour.rectangle(box), Message.of("regions.brush", part));
    }

    /** A question is asked, and its answer written, where the block's four squares meet. */
    private void question(Sheet sheet, RegionRules.Survey survey, int block) {
        Point middle = sheet.centre(block).plus(0.5, -0.5);
        Optional<String> answer = Optional.ofNullable(survey.answers().get(block));
        Sketch sketch = sheet.sketch();
        answer.ifPresentOrElse(
                digits -> sketch.draw(
                                Contour.rounded(Box.around(middle, 0.86, 0.38), 0.12),
                                Ink.fill(Role.PAPER).edged(Role.INK, 0.025))
                        .add(new Inscription(Message.literal(digits), middle, 0.28, Role.INK).inBold()),
                () -> sketch.draw(
                                Contour.circle(middle, 0.15),
                                Ink.fill(Role.PAPER).edged(Role.PEN, 0.025))
                        .write(ASK, middle, 0.22, Role.PEN));
        sketch.target(
                ASK + sea.name(block),
                Contour.circle(middle, open ? 0.48 : 0.26),
                GridLayout.spoken(ASK + sea.name(block), answer.map(Message::literal)));
    }

    @Override
    public Optional<Message> remark(History<RegionRules.Survey, RegionRules.Step> history) {
        RegionRules.Survey survey = history.position();
        return history.lastMove()
                .filter(step -> step.kind() == RegionRules.Kind.ASK)
                .map(step -> Message.of(
                        "regions.answer",
                        Cut.block(grid, step.number()).mapToObj(sea::name).toList(),
                        survey.secret().answer(grid, step.number())))
                .or(() -> Optional.of(Message.of(survey.map().legal(grid) ? "regions.not-yet" : "regions.illegal"))
                        .filter(words -> survey.map().part(0).isEmpty()));
    }

    @Override
    public List<Fact<RegionRules.Survey>> facts() {
        return rules.blocks().stream()
                .mapToObj(block -> new Fact<RegionRules.Survey>(
                        "answer-" + sea.name(block),
                        (survey, budget) ->
                                Finding.of(survey.secret().answer(grid, block), Message.of("regions.method"))))
                .toList();
    }
}
