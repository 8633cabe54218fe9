package igroteka.games.pencil;

import igroteka.engine.Rules;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GridLayout;
import igroteka.game.Offer;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A map grows on squared paper. A region is written {@code c4+d4}, a colour as its number, a map as its moves. */
final class FourColours implements Game<List<Region>, Region> {
    private static final int SIDE = 8;
    private static final Grid GRID = Grid.square(SIDE);
    private static final GridLayout LAYOUT = new GridLayout(GRID);
    private static final String DONE = "done";
    private static final List<Role> PAINTS = List.of(Role.GREY, Role.RED, Role.YELLOW, Role.GREEN, Role.BLUE);
    private final MapRules rules = new MapRules();

    private static Cell cell(int index) {
        return new Cell(index % SIDE, index / SIDE);
    }

    private static List<String> names(long cells) {
        return Region.each(cells).mapToObj(index -> GRID.name(cell(index))).toList();
    }

    private static long cells(List<String> names) {
        return names.stream()
                .flatMap(name -> GRID.find(name).stream())
                .mapToLong(cell -> 1L << (cell.row() * SIDE + cell.column()))
                .reduce(0, (one, other) -> one | other);
    }

    @Override
    public Rules<List<Region>, Region> rules() {
        return rules;
    }

    @Override
    public String writePosition(List<Region> map) {
        return Fields.write(
                "map",
                map.stream()
                        .map(region -> String.join("+", names(region.cells()))
                                + (region.colour() == 0 ? "" : "," + region.colour()))
                        .toList());
    }

    @Override
    public List<Region> readPosition(String text) {
        List<Region> map = rules.start();
        for (String word : Fields.parse(text, "map").list("map")) {
            Region move = readMove(map, word);
            rules.refusal(map, move).ifPresent(BadInput::refuse);
            map = rules.play(map, move);
        }
        return map;
    }

    @Override
    public String writeMove(List<Region> map, Region move) {
        return move.colour() == 0 ? String.join("+", names(move.cells())) : String.valueOf(move.colour());
    }

    @Override
    public Region readMove(List<Region> map, String text) {
        return text.matches("\\d+")
                ? new Region(0, Names.number("colour", text, 1, MapRules.COLOURS))
                : new Region(
                        cells(Stream.of(text.split("[+-]"))
                                .map(GRID::cell)
                                .map(GRID::name)
                                .toList()),
                        0);
    }

    @Override
    public List<List<String>> picks(List<Region> map, Region move) {
        if (move.colour() != 0) {
            return List.of(List.of(writeMove(map, move)));
        }
        List<String> picks = new ArrayList<>();
        long drawn = 0;
        while ((growth(map, drawn) & move.cells()) != 0) {
            long cell = Long.lowestOneBit(growth(map, drawn) & move.cells());
            picks.addAll(names(cell));
            drawn |= cell;
        }
        picks.add(DONE);
        return List.of(picks);
    }

    /** The cells by which a region may grow: it begins beside the map, and goes on beside itself. */
    private static long growth(List<Region> map, long drawn) {
        long free = MapRules.free(map);
        if (drawn != 0) {
            return Region.around(drawn) & free & ~drawn;
        }
        return map.isEmpty() ? free : Region.around(~free) & free;
    }

    @Override
    public Offer<Region> offer(List<Region> map, List<String> picks) {
        if (MapRules.colouring(map)) {
            return Offer.among(
                    MapRules.allowed(map).stream()
                            .map(colour -> new Region(0, colour))
                            .toList(),
                    move -> picks(map, move),
                    picks);
        }
        Region region = new Region(cells(picks), 0);
        boolean legal = rules.refusal(map, region).isEmpty();
        if (picks.contains(DONE) || (!picks.isEmpty() && !legal)) {
            return new Offer<>(legal ? Optional.of(region) : Optional.empty(), Set.of());
        }
        Set<String> next = new LinkedHashSet<>(names(growth(map, region.cells())));
        if (legal) {
            next.add(DONE);
        }
        return new Offer<>(Optional.empty(), next);
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public boolean marksPicksMade() {
        return false;
    }

    @Override
    public Picture picture(View<List<Region>, Region> view) {
        List<Region> map = view.position();
        Sketch sketch = LAYOUT.squared(new Sketch(LAYOUT.bounds().union(new Box(0, SIDE, SIDE, 1.7))));
        LAYOUT.coordinates(sketch);
        map.forEach(region -> paint(sketch, region));
        paint(sketch, new Region(cells(view.picks()), 0));
        boolean colouring = MapRules.colouring(map);
        for (int colour = 1; colour <= MapRules.COLOURS; colour++) {
            Point at = new Point(1.4 * colour + 0.5, SIDE + 1.15);
            sketch.draw(Contour.circle(at, 0.42), Ink.fill(PAINTS.get(colour)).faded(colouring ? 0.65 : 0.2));
            sketch.write(colour, at, 0.45, colouring ? Role.INK : Role.FAINT);
            sketch.target(String.valueOf(colour), Contour.circle(at, 0.45), Message.of("pencil.map.paint", colour));
        }
        if (rules.outcome(map).isEmpty()) {
            sketch.note(Message.of(colouring ? "pencil.map.to-colour" : "pencil.map.to-draw"));
            if (!colouring) {
                sketch.choice(DONE, Message.of("pencil.map.done"));
            }
        }
        return LAYOUT.targets(
                        sketch,
                        cell -> map.stream()
                                .filter(region -> region.colour() > 0
                                        && names(region.cells()).contains(GRID.name(cell)))
                                .findFirst()
                                .map(region -> Message.of("pencil.map.paint", region.colour())))
                .finish();
    }

    private static void paint(Sketch sketch, Region region) {
        List<Cell> cells =
                Region.each(region.cells()).mapToObj(FourColours::cell).toList();
        for (Cell cell : cells) {
            Point centre = LAYOUT.centre(cell);
            sketch.draw(
                    LAYOUT.square(cell),
                    Ink.fill(PAINTS.get(region.colour())).faded(region.colour() == 0 ? 0.25 : 0.6));
            sketch.write(region.colour() == 0 ? "?" : String.valueOf(region.colour()), centre, 0.38, Role.INK);
            for (int quarter = 0; quarter < 4; quarter++) {
                double angle = quarter * Math.PI / 2;
                if (!cells.contains(new Cell(
                        cell.column() + (int) Math.round(Math.cos(angle)),
                        cell.row() - (int) Math.round(Math.sin(angle))))) {
                    Point side = centre.polar(0.5, angle);
                    sketch.over()
                            .draw(
                                    Contour.line(
                                            side.polar(0.5, angle + Math.PI / 2), side.polar(0.5, angle - Math.PI / 2)),
                                    Ink.stroke(Role.INK, 0.07));
                }
            }
        }
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("pencil.map.rules"), Message.of("pencil.map.controls"));
    }
}
