package igroteka.games.swaps;

import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.solve.Budget;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Guarini's knights, on the 3×3 board or on the ring of buttons that its knight's graph unfolds into. */
final class Guarini extends Swap {
    private static final Overlay THREADS = new Overlay("threads", Message.of("swaps.threads"), Overlay.Kind.REVEALING);
    private static final Overlay RING = new Overlay("ring", Message.of("swaps.ring"), Overlay.Kind.REVEALING);
    private static final Outcome SWAPPED = Outcome.solved(Message.of("swaps.swapped"));
    private static final double BUTTON = 0.3;

    private final boolean peaceful;
    private final Knights start;
    private final List<Cell> ring = new ArrayList<>();

    Guarini(boolean peaceful) {
        super(Grid.square(3), Offset.KNIGHT);
        this.peaceful = peaceful;
        start = new Knights(Bits.of(IntStream.of(0, 2)), Bits.of(IntStream.of(6, 8)));
        for (Optional<Cell> next = grid.find("a1"); next.isPresent(); ) {
            ring.add(next.get());
            next = leaps(next.get()).stream()
                    .filter(cell -> !ring.contains(cell))
                    .findFirst();
        }
    }

    @Override
    public Knights start() {
        return start;
    }

    @Override
    public boolean repeats() {
        return true;
    }

    @Override
    public Optional<Outcome> outcome(Knights knights) {
        return knights.equals(new Knights(start.black(), start.white())) ? Optional.of(SWAPPED) : Optional.empty();
    }

    @Override
    Optional<Message> objection(Knights knights, Jump jump) {
        return flaw(play(knights, jump));
    }

    @Override
    Optional<Message> flaw(Knights knights) {
        return grid.cells(peaceful ? knights.white() : Bits.EMPTY).stream()
                .flatMap(white -> leaps(white).stream()
                        .filter(black -> knights.black().has(grid.index(black)))
                        .map(black -> Message.of("swaps.attack", grid.name(white), grid.name(black))))
                .findFirst();
    }

    @Override
    public List<Message> explanation() {
        return List.of(
                Message.of("swaps.guarini-rules"),
                Message.of(peaceful ? "swaps.no-attacks" : "swaps.no-captures"),
                Message.of("swaps.controls"));
    }

    @Override
    public List<Overlay> overlays() {
        return List.of(THREADS, RING);
    }

    private Point at(Cell cell, boolean unfolded) {
        return unfolded && ring.contains(cell)
                ? layout.board().centre().polar(1.1, Math.PI * (3 - ring.indexOf(cell)) / 4)
                : layout.centre(cell);
    }

    /** Every square, thread and name has one key in both layouts, so the window turns one into the other. */
    @Override
    public Picture picture(View<Knights, Jump> view) {
        boolean unfolded = view.shows(RING);
        Sketch sketch = unfolded ? new Sketch(layout.bounds()) : layout.sketch();
        for (Cell cell : grid.cells()) {
            Point at = at(cell, unfolded);
            Contour outline = unfolded ? Contour.circle(at, BUTTON) : Contour.rounded(layout.box(cell), 0);
            Ink ink =
                    Ink.fill(cell.dark() ? Role.DARK_SQUARE : Role.LIGHT_SQUARE).edged(Role.WOOD_LINE, 0.015);
            sketch.add(new Shape(outline, ink, "square:" + grid.name(cell)));
            Point label = ring.contains(cell) ? at.towards(layout.board().centre(), 0.39) : at;
            if (unfolded) {
                Role role = ring.contains(cell) ? Role.INK : Role.BLACK_PIECE;
                sketch.write(grid.name(cell), label, 0.16, role);
            }
            stand(sketch, view.position(), cell, outline, unfolded ? 0.56 : 0.9);
        }
        Ink thread = Ink.stroke(Role.BLUE, 0.035).faded(unfolded || view.shows(THREADS) ? 1 : 0);
        for (int button = 0; button < ring.size(); button++) {
            Point from = at(ring.get(button), unfolded);
            Point to = at(ring.get((button + 1) % ring.size()), unfolded);
            double gap = unfolded ? BUTTON / from.distance(to) : 0;
            sketch.add(
                    new Shape(Contour.line(from.towards(to, gap), to.towards(from, gap)), thread, "thread:" + button));
        }
        return sketch.note(Message.of("swaps.moves", view.history().plies())).finish();
    }

    @Override
    public List<Fact<Knights>> facts() {
        Message method = Message.of("swaps.method-waves");
        return List.of(
                new Fact<>(
                        "positions",
                        (knights, budget) ->
                                Finding.of(shortestWays(knights, budget).size(), method)),
                new Fact<>(
                        "solutions",
                        (knights, budget) -> Finding.of(
                                shortestWays(knights, budget)
                                        .getOrDefault(new Knights(start.black(), start.white()), 0L),
                                method)));
    }

    /** Every position that can arise, with the number of shortest ways to it. */
    private Map<Knights, Long> shortestWays(Knights from, Budget budget) {
        Map<Knights, Long> known = new HashMap<>();
        Map<Knights, Long> wave = Map.of(from, 1L);
        while (!wave.isEmpty()) {
            budget.spend(wave.size());
            known.putAll(wave);
            Map<Knights, Long> next = new HashMap<>();
            wave.forEach((knights, ways) ->
                    moves(knights).forEach(jump -> next.merge(play(knights, jump), ways, Long::sum)));
            next.keySet().removeAll(known.keySet());
            wave = next;
        }
        return known;
    }

    @Override
    public String solution(History<Knights, Jump> history) {
        return history.moves().stream().map(jump -> writeMove(start, jump)).collect(Collectors.joining(" "));
    }
}
