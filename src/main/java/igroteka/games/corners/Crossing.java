package igroteka.games.corners;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Picture;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;

/** The puzzle for one: take like pieces to the marked squares of a chessboard by the moves of corners. */
final class Crossing implements Game<Bits, Leap>, Solved<Bits, Leap>, Solo<Bits, Leap> {
    /** With many pieces, plain search can look only so many moves ahead. */
    private static final int HORIZON = 2;

    private record Problem(Field.Lines lines, Bits goal) {}

    private static final Map<Problem, Distances> TABLES = new ConcurrentHashMap<>();

    private final Field field;
    private final Bits start;
    private final Bits goal;

    Crossing(Field.Lines lines, List<String> from, List<String> to) {
        this.field = new Field(Grid.square(8), lines);
        this.start = field.squares(from);
        this.goal = field.squares(to);
        if (start.isEmpty() || start.size() != goal.size() || start.size() > field.area() / 2) {
            throw new BadInput("corners.as-many");
        }
    }

    @Override
    public Crossing rules() {
        return this;
    }

    @Override
    public Bits start() {
        return start;
    }

    @Override
    public boolean repeats() {
        return true;
    }

    @Override
    public Optional<Outcome> outcome(Bits pieces) {
        return pieces.equals(goal) ? Optional.of(Outcome.solved(Message.of("corners.crossed"))) : Optional.empty();
    }

    @Override
    public List<Leap> moves(Bits pieces) {
        return field.moves(pieces, pieces);
    }

    @Override
    public Optional<Message> refusal(Bits pieces, Leap move) {
        return field.refusal(pieces, pieces, move);
    }

    @Override
    public Bits play(Bits pieces, Leap move) {
        return pieces.without(move.from()).with(move.to());
    }

    @Override
    public Optional<Value> value(Bits pieces, Budget budget) {
        if (goal.size() > Distances.MOST_PIECES) {
            return Optional.empty();
        }
        OptionalInt moves = TABLES.computeIfAbsent(
                        new Problem(field.lines(), goal), key -> new Distances(field, goal, budget))
                .from(pieces);
        return Optional.of(new Value(moves.isPresent() ? 1 : -1, moves));
    }

    @Override
    public Optional<Prospect<Leap>> prospect(Bits pieces, Aim aim, int moves, Budget budget) {
        if (goal.size() <= Distances.MOST_PIECES || moves <= HORIZON || !aim.equals(Aim.win(0))) {
            return Solved.super.prospect(pieces, aim, moves, budget);
        }
        if (pieces.minus(goal).size() > moves) {
            return Optional.of(Prospect.of(false));
        }
        throw new Budget.Exhausted();
    }

    @Override
    public List<Message> explanation() {
        return List.of(
                Message.of("corners.rules-crossing"),
                Message.of("corners.rules-" + Names.of(field.lines())),
                Message.of("corners.rules-jumps"),
                Message.of("corners.controls"));
    }

    @Override
    public String writePosition(Bits pieces) {
        return Fields.write("pieces", field.names(pieces));
    }

    @Override
    public Bits readPosition(String text) {
        Bits pieces = field.squares(Fields.parse(text, "pieces").list("pieces"));
        if (pieces.size() != goal.size()) {
            throw new BadInput("corners.as-many");
        }
        return pieces;
    }

    @Override
    public String writeMove(Bits pieces, Leap move) {
        return field.write(pieces, move);
    }

    @Override
    public Leap readMove(Bits pieces, String text) {
        return field.read(pieces, text);
    }

    @Override
    public List<List<String>> picks(Bits pieces, Leap move) {
        return List.of(List.of(field.name(move.from()), field.name(move.to())));
    }

    @Override
    public List<Overlay> overlays() {
        return List.of(FieldPicture.PARITY);
    }

    @Override
    public Picture picture(View<Bits, Leap> view) {
        FieldPicture picture = new FieldPicture(field, view.shows(FieldPicture.PARITY)).goal(goal, 0);
        view.history()
                .lastMove()
                .ifPresent(move -> picture.trail(view.history().previous().position(), move));
        return picture.pieces(view.position(), Bits.EMPTY)
                .note(Message.of("corners.moves-made", view.history().plies()))
                .finish();
    }
}
