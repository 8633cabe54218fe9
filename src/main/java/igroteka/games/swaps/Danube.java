package igroteka.games.swaps;

import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.geometry.Size;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Loyd's crossing of the Danube: White goes only right, Black only left, and a file holds one knight. Ranks make no
 * difference, so the same puzzle can be played on a single row, where a leap is a step of one or two squares.
 */
final class Danube extends Swap implements Solved<Knights, Jump> {
    private static final int FILES = 8;
    private static final int RIVER = 4;
    private static final List<Offset> STEPS =
            IntStream.of(-2, -1, 1, 2).mapToObj(files -> new Offset(files, 0)).toList();
    private static final Outcome CROSSED = Outcome.solved(Message.of("swaps.crossed"));
    private static final Outcome JAMMED = Outcome.failed(Message.of("swaps.jammed"));

    Danube(boolean row) {
        super(new Grid(new Size(FILES, row ? 1 : FILES)), row ? STEPS : Offset.KNIGHT);
    }

    @Override
    public Knights start() {
        int first = (grid.rows() - 1) / 2 * FILES;
        return new Knights(
                Bits.of(IntStream.range(first, first + RIVER)),
                Bits.of(IntStream.range(first + RIVER + 1, first + FILES)));
    }

    @Override
    public Optional<Outcome> outcome(Knights knights) {
        if (knights.white().stream().allMatch(square -> square % FILES >= RIVER)
                && knights.black().stream().allMatch(square -> square % FILES < RIVER - 1)) {
            return Optional.of(CROSSED);
        }
        return moves(knights).isEmpty() ? Optional.of(JAMMED) : Optional.empty();
    }

    @Override
    Optional<Message> objection(Knights knights, Jump jump) {
        boolean rightwards = jump.to().column() > jump.from().column();
        return rightwards == knights.white().has(grid.index(jump.from()))
                ? flaw(play(knights, jump))
                : Optional.of(Message.of("swaps.no-retreat"));
    }

    @Override
    Optional<Message> flaw(Knights knights) {
        Set<Integer> files = new HashSet<>();
        for (Cell cell : grid.cells(knights.all())) {
            if (!files.add(cell.column())) {
                return Optional.of(Message.of("swaps.file-taken", grid.letter(cell.column())));
            }
        }
        return Optional.empty();
    }

    /** The ways across that differ in more than ranks. */
    private List<History<Knights, Jump>> crossings(History<Knights, Jump> sofar, Budget budget) {
        budget.spend(FILES);
        if (outcome(sofar.position()).equals(Optional.of(CROSSED))) {
            return List.of(sofar);
        }
        Map<Cell, Jump> oneEach = new LinkedHashMap<>();
        moves(sofar.position()).forEach(jump -> oneEach.putIfAbsent(jump.from(), jump));
        return oneEach.values().stream()
                .flatMap(jump -> crossings(sofar.then(this, jump), budget).stream())
                .toList();
    }

    @Override
    public Optional<Value> value(Knights knights, Budget budget) {
        return crossings(History.from(knights), budget).stream()
                .map(way -> Value.of(1, way.plies()))
                .max(Value.ORDER)
                .or(() -> Optional.of(Value.of(-1)));
    }

    /** Also reads a move by its files alone, such as {@code de}. */
    @Override
    public Jump readMove(Knights knights, String text) {
        return moves(knights).stream()
                .filter(jump -> files(jump).equals(text))
                .findFirst()
                .orElseGet(() -> super.readMove(knights, text));
    }

    private String files(Jump jump) {
        return grid.letter(jump.from().column()) + grid.letter(jump.to().column());
    }

    @Override
    public String solution(History<Knights, Jump> history) {
        return history.moves().stream().map(this::files).collect(Collectors.joining(" "));
    }

    @Override
    public List<Message> explanation() {
        return List.of(
                Message.of("swaps.danube-rules"),
                Message.of(grid.rows() == 1 ? "swaps.row-rules" : "swaps.board-rules"),
                Message.of("swaps.controls"));
    }

    @Override
    public Picture picture(View<Knights, Jump> view) {
        Sketch sketch = layout.chequered(layout.sketch());
        sketch.draw(
                Contour.rectangle(new Box(RIVER, 0, 1, grid.rows())),
                Ink.fill(Role.WATER).faded(0.8));
        Contour wave = Contour.parse("M -0.3 0 C -0.2 -0.14 -0.1 -0.14 0 0 C 0.1 0.14 0.2 0.14 0.3 0");
        for (Cell cell : grid.cells()) {
            if (cell.column() == RIVER) {
                sketch.draw(
                        wave.map(point -> layout.centre(cell).plus(point.x(), point.y())), Ink.stroke(Role.BLUE, 0.04));
            }
            stand(sketch, view.position(), cell, layout.square(cell), 1);
        }
        return sketch.note(Message.of("swaps.moves", view.history().plies())).finish();
    }

    @Override
    public List<Fact<Knights>> facts() {
        return List.of(new Fact<>("solutions", (knights, budget) -> {
            List<String> ways = crossings(History.from(knights), budget).stream()
                    .map(this::solution)
                    .toList();
            return Finding.of(ways.size(), Message.of("swaps.method-files", String.join("; ", ways)));
        }));
    }
}
