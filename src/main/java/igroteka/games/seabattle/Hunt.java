package igroteka.games.seabattle;

import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Size;
import igroteka.engine.geometry.Symmetry;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Shots chosen beforehand that are sure to strike one hidden ship, wherever it stands. */
final class Hunt extends Marking {
    private static final Overlay HIDEOUTS =
            new Overlay("hideouts", Message.of("seasearch.hideouts"), Overlay.Kind.PLAIN);
    private static final Overlay APART = new Overlay("apart", Message.of("seasearch.apart"), Overlay.Kind.REVEALING);
    private static final Overlay REPEAT = new Overlay("repeat", Message.of("seasearch.repeat"), Overlay.Kind.PLAIN);
    private static final int MOST_COUNTED = 5_000;
    private static final int MOST_SHOWN = 60;
    private static final int LARGEST_TILE = 5;

    private final Grid grid;
    private final int allowed;
    private final List<Bits> packing;
    private final Cover cover;

    /** The ship is any one of the units. */
    Hunt(Sea sea, List<Unit> units, int allowed) {
        super(sea, "shots");
        this.grid = sea.grid();
        this.allowed = allowed;
        List<Bits> places = units.stream()
                .distinct()
                .flatMap(unit -> unit.shape().turns().stream())
                .flatMap(turn -> turn.places(grid))
                .toList();
        if (places.isEmpty()) {
            throw new BadInput(
                    "seabattle.no-room",
                    units.stream().map(Unit::name).toList(),
                    grid.size().toString());
        }
        boolean straight = units.size() == 1 && units.get(0).shape().rows() == 1;
        this.packing = straight ? Packing.of(grid, units.get(0).squares()) : List.of();
        this.cover = new Cover(
                grid.size().area(),
                places,
                Symmetry.of(grid).stream()
                        .filter(symmetry -> straight)
                        .map(symmetry -> packing.stream()
                                .map(ship -> symmetry.image(grid, ship))
                                .toList())
                        .toList());
    }

    private Optional<Ship> slipping(Bits shots) {
        return cover.missed(shots).findFirst().map(sea()::ship);
    }

    @Override
    public Optional<Outcome> outcome(Bits shots) {
        Optional<Ship> slipping = slipping(shots);
        return slipping.isEmpty()
                ? Optional.of(Outcome.solved(Message.of("seasearch.caught", shots.size())))
                : slipping.filter(ship -> shots.size() >= allowed)
                        .map(ship -> Outcome.failed(Message.of("seasearch.no-shells")));
    }

    @Override
    Optional<Prospect<Integer>> completion(Bits shots, Aim.Tally tally, Budget budget) {
        return tally.least() > 0
                ? Optional.empty()
                : towards(cover.within(shots, Math.min(allowed, tally.most()) - shots.size(), budget));
    }

    @Override
    public Optional<Message> diagnosis(History<Bits, Integer> history) {
        return Optional.of(slipping(history.position())
                .map(ship -> Message.of("seasearch.slips", sea().name(ship)))
                .orElse(Message.of("seasearch.too-many")));
    }

    /** Patterns that turn or reflect into each other are one solution. */
    @Override
    public String solution(History<Bits, Integer> history) {
        return writePosition(Symmetry.canonical(grid, history.position()));
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("seasearch.hunt-rules"), Message.of("seasearch.controls"));
    }

    @Override
    public List<Overlay> overlays() {
        boolean tile = grid.columns() == grid.rows() && grid.rows() <= LARGEST_TILE;
        return Stream.of(HIDEOUTS, APART, REPEAT)
                .filter(overlay -> overlay.equals(APART) ? !packing.isEmpty() : tile || overlay.equals(HIDEOUTS))
                .toList();
    }

    @Override
    public Picture picture(View<Bits, Integer> view) {
        Bits shots = view.position();
        Sheet sheet = sheet(shots, view.shows(REPEAT) ? grid.rows() + 0.3 : 0);
        if (view.shows(HIDEOUTS)) {
            cover.missed(shots).reduce(Bits.EMPTY, Bits::or).stream()
                    .forEach(square -> sheet.sketch()
                            .draw(sheet.square(square), Ink.fill(Role.WATER).faded(0.6)));
        }
        if (view.shows(APART)) {
            packing.forEach(ship -> sheet.ship(sea().ship(ship)));
        }
        slipping(shots).ifPresent(sheet::ghost);
        sheet.crosses(shots);
        Sketch sketch = sheet.sketch()
                .note(
                        allowed < Aim.UNLIMITED
                                ? Message.of("seasearch.shots-of", shots.size(), allowed)
                                : Message.of("seabattle.shots", shots.size()))
                .note(Message.of("seasearch.places", cover.missed(shots).count()));
        if (view.shows(REPEAT)) {
            Sea full = fullSea();
            sketch.inset(
                            Sheet.pattern(full, List.of(), repeated(full, shots)),
                            new Box(grid.columns() + 0.3, 0, grid.rows(), grid.rows()))
                    .note(Message.of("seasearch.repeated", repeated(full, shots).size()));
        }
        return sketch.finish();
    }

    private static Sea fullSea() {
        return new Sea(new Size(Sea.LARGEST, Sea.LARGEST));
    }

    private Bits repeated(Sea full, Bits shots) {
        return full.grid()
                .bits(full.grid().cells().stream()
                        .filter(cell -> shots.has(
                                grid.index(new Cell(cell.column() % grid.columns(), cell.row() % grid.rows()))))
                        .toList());
    }

    @Override
    public List<Fact<Bits>> facts() {
        return List.of(
                new Fact<>(
                        "places",
                        (shots, budget) ->
                                Finding.of(cover.missed(shots).count(), Message.of("seasearch.method-places"))),
                new Fact<>("row-by-row", (shots, budget) -> {
                    Bits last = cover.missed(Bits.EMPTY)
                            .max(Comparator.comparingInt(ship -> ship.next(0)))
                            .orElseThrow();
                    return Finding.of(
                            last.next(0) + 1,
                            () -> gallery(
                                    Message.of("seasearch.method-rows"),
                                    List.of(Sheet.pattern(
                                            sea(), List.of(sea().ship(last)), Bits.below(last.next(0) + 1)))));
                }),
                new Fact<>("fewest", (shots, budget) -> {
                    Bits best = shots.or(cover.smallest(shots, 1, budget).get(0));
                    return Finding.of(best.size(), () -> shown(sea(), List.of(best), "seasearch.method-fewest"));
                }),
                new Fact<>(
                        "solutions",
                        (shots, budget) -> counted(sea(), smallest(shots, budget), "seasearch.method-fewest")),
                new Fact<>(
                        "distinct",
                        (shots, budget) ->
                                counted(sea(), families(smallest(shots, budget)), "seasearch.method-distinct")),
                new Fact<>("best-repeats", this::bestRepeats));
    }

    private List<Bits> smallest(Bits shots, Budget budget) {
        List<Bits> found = cover.smallest(shots, MOST_COUNTED, budget);
        if (found.size() == MOST_COUNTED) {
            throw new Budget.Exhausted();
        }
        return found.stream().map(shots::or).toList();
    }

    /** The first of each family. */
    private List<Bits> families(List<Bits> patterns) {
        Set<Bits> seen = new HashSet<>();
        return patterns.stream()
                .filter(pattern -> seen.add(Symmetry.canonical(grid, pattern)))
                .toList();
    }

    private Finding bestRepeats(Bits shots, Budget budget) {
        Sea full = fullSea();
        List<Bits> patterns = smallest(shots, budget);
        int least = patterns.stream()
                .mapToInt(tile -> repeated(full, tile).size())
                .min()
                .orElseThrow();
        List<Bits> best = patterns.stream()
                .filter(tile -> repeated(full, tile).size() == least)
                .toList();
        return counted(
                full, families(best).stream().map(tile -> repeated(full, tile)).toList(), "seasearch.method-repeats");
    }

    private static Finding counted(Sea sea, List<Bits> patterns, String method) {
        return Finding.of(patterns.size(), () -> shown(sea, patterns, method));
    }

    private static Evidence shown(Sea sea, List<Bits> patterns, String method) {
        return gallery(
                Message.of(method),
                patterns.stream()
                        .limit(MOST_SHOWN)
                        .map(shots -> Sheet.pattern(sea, List.of(), shots))
                        .toList());
    }
}
