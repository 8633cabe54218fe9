package igroteka.games.fifteen;

import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.engine.Solo;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.Game;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sliding puzzle. A position is rows of numbers, as {@code 1,2/3,.}, and a move is the number of a tile. */
final class Fifteen implements Game<Tiles, Integer>, Shortcut<Tiles, Integer>, Solo<Tiles, Integer> {
    private static final Overlay INVERSIONS =
            new Overlay("inversions", Message.of("fifteen.overlay"), Overlay.Kind.PLAIN);

    /** What is spent on looking for the shortest way when any way will do. */
    private static final long NODES_FOR_SHORTEST = 200_000;

    private static final int SHUFFLE_MOVES = 201;

    private final int side;

    Fifteen(int side) {
        this.side = side;
    }

    @Override
    public Rules<Tiles, Integer> rules() {
        return this;
    }

    /** An odd number of moves cannot bring the gap back to its corner, so the start is never in order. */
    @Override
    public Tiles start() {
        Random random = new Random(side);
        Tiles tiles = Tiles.ordered(side);
        for (int move = 0; move < SHUFFLE_MOVES; move++) {
            tiles = tiles.slide(
                    tiles.movable().get(random.nextInt(tiles.movable().size())));
        }
        return tiles;
    }

    @Override
    public boolean repeats() {
        return true;
    }

    @Override
    public Optional<Outcome> outcome(Tiles tiles) {
        return tiles.equals(Tiles.ordered(side))
                ? Optional.of(Outcome.solved(Message.of("fifteen.ordered")))
                : Optional.empty();
    }

    @Override
    public List<Integer> moves(Tiles tiles) {
        return tiles.movable();
    }

    @Override
    public Optional<Message> refusal(Tiles tiles, Integer tile) {
        return tiles.movable().contains(tile) ? Optional.empty() : Optional.of(Message.of("fifteen.far", tile));
    }

    @Override
    public Tiles play(Tiles tiles, Integer tile) {
        return tiles.slide(tile);
    }

    @Override
    public Optional<Prospect<Integer>> prospect(Tiles tiles, Aim aim, int moves, Budget budget) {
        if (!aim.equals(Aim.win(0))) {
            return Optional.empty();
        }
        if (!tiles.solvable()) {
            return Optional.of(Prospect.of(false));
        }
        if (moves != Aim.UNLIMITED) {
            return Optional.of(shortest(tiles, moves, budget));
        }
        return Budget.attempt(() -> shortest(tiles, moves, budget.part(NODES_FOR_SHORTEST)))
                .or(() -> Optional.of(Prospect.<Integer>of(true).by(new Slider(tiles, budget).nextByRows())));
    }

    private static Prospect<Integer> shortest(Tiles tiles, int moves, Budget budget) {
        return new Slider(tiles, budget)
                .shortest(moves)
                .map(way -> Prospect.<Integer>in(way.size()).by(way.get(0)))
                .orElse(Prospect.of(false));
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("fifteen.rules"), Message.of("fifteen.controls"));
    }

    @Override
    public String writePosition(Tiles tiles) {
        return IntStream.range(0, side)
                .mapToObj(row -> tiles.numbers().subList(row * side, (row + 1) * side).stream()
                        .map(tile -> tile == Tiles.GAP ? "." : tile.toString())
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining("/"));
    }

    @Override
    public Tiles readPosition(String text) {
        List<Integer> numbers = Stream.of(text.split("[,/]", -1))
                .map(String::strip)
                .map(word -> word.equals(".") ? Tiles.GAP : tile(word))
                .toList();
        if (numbers.size() != side * side || Set.copyOf(numbers).size() != numbers.size()) {
            throw new BadInput("fifteen.position-shape", writePosition(Tiles.ordered(side)));
        }
        return new Tiles(side, numbers);
    }

    private int tile(String word) {
        if (!word.matches("[1-9]\\d?") || Integer.parseInt(word) >= side * side) {
            throw new BadInput("fifteen.no-tile", word);
        }
        return Integer.parseInt(word);
    }

    @Override
    public String writeMove(Tiles tiles, Integer tile) {
        return tile.toString();
    }

    @Override
    public Integer readMove(Tiles tiles, String text) {
        return tile(text);
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public List<Overlay> overlays() {
        return List.of(INVERSIONS);
    }

    @Override
    public List<Fact<Tiles>> facts() {
        return List.of(new Fact<>(
                "inversions",
                (tiles, budget) -> Finding.of(tiles.inversions(), () -> {
                    View<Tiles, Integer> view =
                            new View<>(History.from(tiles), 0, List.of(), Set.of(INVERSIONS.name()));
                    Evidence.Sample sample = new Evidence.Sample(sum(tiles), () -> picture(view), "");
                    return new Evidence(
                            Message.of("fifteen.method"),
                            List.of(new Evidence.Group(INVERSIONS.label(), List.of(sample))));
                })));
    }

    private Message sum(Tiles tiles) {
        Message parity = Message.of(tiles.solvable() ? "fifteen.even" : "fifteen.odd");
        return side % 2 == 0
                ? Message.of("fifteen.sum", tiles.inversions(), tiles.gapRow(), tiles.invariant(), parity)
                : Message.of("fifteen.count", tiles.inversions(), parity);
    }

    @Override
    public Picture picture(View<Tiles, Integer> view) {
        Tiles tiles = view.position();
        Box floor = new Box(0, 0, side, side);
        Sketch sketch = new Sketch(floor.grown(0.3))
                .draw(
                        Contour.rounded(floor.grown(0.25), 0.16),
                        Ink.fill(Role.WOOD).edged(Role.WOOD_LINE, 0.02))
                .draw(Contour.rounded(floor.grown(0.03), 0.08), Ink.fill(Role.WOOD_LINE));
        for (int tile = 1; tile < side * side; tile++) {
            int place = tiles.place(tile);
            int row = place / side;
            Point centre = new Point(place % side + 0.5, row + 0.5);
            Contour outline = Contour.rounded(Box.around(centre, 0.94, 0.94), 0.1);
            sketch.add(new Shape(outline, Ink.fill(Role.WHITE_PIECE).edged(Role.BLACK_PIECE, 0.015), "tile-" + tile))
                    .target(String.valueOf(tile), outline, Message.of("fifteen.tile", tile, row + 1, place % side + 1));
            sketch.over()
                    .add(new Inscription(Message.literal(tile), centre, 0.42, Role.BLACK_PIECE)
                            .inBold()
                            .keyed("number-" + tile));
            if (view.shows(INVERSIONS) && tiles.inversionsAt(place) > 0) {
                Point corner = centre.plus(0.3, -0.3);
                sketch.over()
                        .draw(
                                Contour.circle(corner, 0.14),
                                Ink.fill(Role.YELLOW).edged(Role.BLACK_PIECE, 0.012))
                        .write(tiles.inversionsAt(place), corner, 0.17, Role.BLACK_PIECE);
            }
        }
        if (view.shows(INVERSIONS)) {
            for (int row = 0; side % 2 == 0 && row < side; row++) {
                sketch.write(row + 1, new Point(-0.14, row + 0.5), 0.18, Role.BLACK_PIECE);
            }
            sketch.note(sum(tiles));
        }
        return sketch.note(Message.of("fifteen.moves-made", view.history().plies()))
                .finish();
    }
}
