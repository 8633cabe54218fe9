package igroteka.games.queens;

import igroteka.engine.History;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.game.Composer;
import igroteka.game.Demonstration;
import igroteka.game.Fact;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GridLayout;
import igroteka.game.Offer;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Choice;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.art.ChessMan;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The queens puzzle as it is written, picked and drawn. A move is {@code e3}, {@code e3-f5} or {@code e3-off}. */
final class Queens implements Game<Bits, QueenMove> {
    private static final String OFF = "off";
    private static final Overlay ATTACKS = new Overlay("attacks", Message.of("queens.attacks"), Overlay.Kind.REVEALING);

    private final Grid grid;
    private final QueensRules rules;

    Queens(int side) {
        grid = Grid.square(side);
        rules = new QueensRules(grid);
    }

    @Override
    public QueensRules rules() {
        return rules;
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("queens.rules", grid.rows()), Message.of("queens.controls"));
    }

    /** The queens' squares from file a onwards. */
    List<String> names(Bits queens) {
        return grid.names(grid.cells(queens)).stream().sorted().toList();
    }

    @Override
    public String writePosition(Bits queens) {
        return Fields.write("queens", names(queens));
    }

    @Override
    public Bits readPosition(String text) {
        Bits queens = Bits.EMPTY;
        for (Cell cell : Fields.parse(text, "queens").cells("queens", grid)) {
            rules.refusal(queens, QueenMove.put(cell)).ifPresent(BadInput::refuse);
            queens = queens.with(grid.index(cell));
        }
        return queens;
    }

    @Override
    public String writeMove(Bits queens, QueenMove move) {
        return move.from().map(from -> grid.name(from) + "-").orElse("")
                + move.to().map(grid::name).orElse(OFF);
    }

    @Override
    public QueenMove readMove(Bits queens, String text) {
        String[] squares = text.split("-", 2);
        Cell first = grid.cell(squares[0]);
        if (squares.length == 1) {
            return QueenMove.put(first);
        }
        return squares[1].equals(OFF) ? QueenMove.lift(first) : QueenMove.shift(first, grid.cell(squares[1]));
    }

    @Override
    public List<List<String>> picks(Bits queens, QueenMove move) {
        if (move.to().isPresent()) {
            return Game.super.picks(queens, move);
        }
        String from = grid.name(move.from().orElseThrow());
        return List.of(List.of(from, from), List.of(from, Choice.AWAY));
    }

    @Override
    public Offer<QueenMove> offer(Bits queens, List<String> picks) {
        List<QueenMove> moves = new ArrayList<>(rules.moves(queens));
        for (Cell from : grid.cells(queens)) {
            moves.add(QueenMove.lift(from));
            grid.cells(rules.safe(queens.without(grid.index(from))).minus(queens))
                    .forEach(to -> moves.add(QueenMove.shift(from, to)));
        }
        return Offer.among(moves, move -> picks(queens, move), picks);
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
    public Picture picture(View<Bits, QueenMove> view) {
        Bits queens = view.position();
        GridLayout layout = new GridLayout(grid);
        Sketch sketch = layout.chequered(layout.sketch());
        if (view.shows(ATTACKS)) {
            for (Cell cell : grid.cells(
                    Bits.below(grid.size().area()).minus(rules.safe(queens)).minus(queens))) {
                sketch.draw(layout.square(cell), Ink.fill(Role.BAD).faded(0.3));
                sketch.draw(
                        Contour.cross(layout.centre(cell), 0.12),
                        Ink.stroke(Role.BLACK_PIECE, 0.05).faded(0.6));
            }
        }
        grid.cells(queens).forEach(cell -> layout.piece(sketch, ChessMan.QUEEN.white(), cell));
        return layout.targets(
                        sketch,
                        cell -> Optional.of(Message.of("queens.queen")).filter(queen -> queens.has(grid.index(cell))))
                .choice(Choice.AWAY, Message.of("queens.lift"))
                .note(Message.of("queens.count", queens.size(), grid.rows()))
                .finish();
    }

    @Override
    public List<Overlay> overlays() {
        return List.of(ATTACKS);
    }

    @Override
    public List<Fact<Bits>> facts() {
        return new QueensFacts(this, grid, rules).all();
    }

    @Override
    public List<Demonstration<Bits, QueenMove>> demonstrations() {
        return List.of(
                new Demonstration<>(Message.of("queens.search"), queens -> WatchedSearch.from(grid, rules, queens)));
    }

    @Override
    public Optional<Composer> composer() {
        return Optional.of(new QueensComposer(OptionalInt.empty()));
    }

    @Override
    public Optional<Message> remark(History<Bits, QueenMove> history) {
        boolean jammed = rules.outcome(history.position()).isEmpty()
                && rules.safe(history.position()).isEmpty();
        return jammed ? Optional.of(Message.of("queens.no-room")) : Optional.empty();
    }

    @Override
    public Optional<Message> diagnosis(History<Bits, QueenMove> history) {
        List<Cell> possible = grid.cells(rules.safe(history.position()).or(history.position()));
        for (int line = 0; line < grid.rows(); line++) {
            int index = line;
            if (possible.stream().noneMatch(cell -> cell.column() == index)) {
                return Optional.of(Message.of("queens.file-closed", grid.letter(index)));
            }
            if (possible.stream().noneMatch(cell -> cell.row() == index)) {
                return Optional.of(Message.of("queens.rank-closed", index + 1));
            }
        }
        Completions completions = new Completions(grid, history.position(), Budget.nodes(Long.MAX_VALUE));
        if (completions.first(1).isEmpty()) {
            return Optional.of(Message.of("queens.no-completion"));
        }
        return completions.symmetric(1).isEmpty() ? Optional.of(Message.of("queens.not-symmetric")) : Optional.empty();
    }
}
