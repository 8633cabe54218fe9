package igroteka.games.rows;

import igroteka.engine.Listed;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.View;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Lay a window of one row over a pairing, and find a place where it holds no pair. A position is the number of the
 * row under the window, and a move is another row, written by its ends: {@code a1-h8}.
 */
final class GapPuzzle implements Game<Integer, Integer>, Listed<Integer, Integer>, Solo<Integer, Integer> {
    private static final int NOWHERE = -1;

    private final Board board;
    private final Pairing pairing;

    GapPuzzle(Board board, Pairing pairing) {
        this.board = board;
        this.pairing = pairing;
    }

    @Override
    public Rules<Integer, Integer> rules() {
        return this;
    }

    @Override
    public Integer start() {
        return NOWHERE;
    }

    @Override
    public boolean repeats() {
        return true;
    }

    @Override
    public Optional<Outcome> outcome(Integer window) {
        return window != NOWHERE && pairing.guards(window).isEmpty()
                ? Optional.of(Outcome.solved(Message.of("rows.gap-found")))
                : Optional.empty();
    }

    @Override
    public Optional<Message> refusal(Integer window, Integer row) {
        return Optional.empty();
    }

    @Override
    public Integer play(Integer window, Integer row) {
        return row;
    }

    @Override
    public List<Integer> moves(Integer window) {
        return IntStream.range(0, board.rowCount()).boxed().toList();
    }

    private List<String> ends(int row) {
        return List.of(board.name(board.row(row)[0]), board.name(board.row(row)[board.length() - 1]));
    }

    @Override
    public List<List<String>> picks(Integer window, Integer row) {
        List<String> ends = ends(row);
        return List.of(ends, List.of(ends.get(1), ends.get(0)));
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public String writePosition(Integer window) {
        return "window=" + (window == NOWHERE ? "" : writeMove(window, window));
    }

    @Override
    public Integer readPosition(String text) {
        Fields fields = Fields.parse(text, "window");
        return fields.has("window") ? readMove(NOWHERE, fields.text("window")) : start();
    }

    @Override
    public String writeMove(Integer window, Integer row) {
        return String.join("-", ends(row));
    }

    @Override
    public Integer readMove(Integer window, String text) {
        List<String> ends = List.of(text.split("-"));
        return moves(window).stream()
                .filter(row -> picks(window, row).contains(ends))
                .findFirst()
                .orElseThrow(() -> new BadInput("rows.not-a-row", text, board.length()));
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("rows.gap-rules", board.length()));
    }

    @Override
    public Picture picture(View<Integer, Integer> view) {
        Sheet sheet = new Sheet(board);
        Sketch sketch = sheet.sketch(Bits.EMPTY);
        int window = view.position();
        if (window != NOWHERE) {
            IntStream.of(board.row(window))
                    .forEach(cell -> sketch.draw(
                            sheet.outline(cell),
                            Ink.fill(Role.YELLOW).edged(Role.INK, 0.06).faded(0.5)));
            Bits guards = pairing.guards(window);
            guards.stream()
                    .forEach(cell -> sketch.draw(Contour.circle(sheet.centre(cell), 0.34), Ink.stroke(Role.INK, 0.09)));
            sketch.note(
                    guards.isEmpty()
                            ? Message.of("rows.gap-found")
                            : Message.of("rows.gap-guarded", board.names(guards.stream())));
        }
        pairing.draw(sketch);
        return sheet.marks(sketch, Marks.empty(0), Bits.EMPTY).finish();
    }
}
