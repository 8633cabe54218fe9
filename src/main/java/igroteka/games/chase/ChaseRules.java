package igroteka.games.chase;

import igroteka.engine.Outcome;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Cat and mouse. Everyone steps along a rank or a file and nobody passes; a mouse that begins its turn on the edge
 * may jump off.
 *
 * @param catsToPlace how many cats there are when a position does not list them
 * @param anywhere whether they may be placed on inner squares too
 * @param doubleStep whether the mouse opens with two steps
 */
record ChaseRules(Grid grid, int catsToPlace, boolean anywhere, boolean doubleStep)
        implements Solved<Chase, ChaseMove> {
    static final int MOUSE = 0;
    static final int CATS = 1;

    private static final Optional<Outcome> CAUGHT = Optional.of(Outcome.win(CATS, Message.of("chase.caught")));
    private static final Optional<Outcome> ESCAPED = Optional.of(Outcome.win(MOUSE, Message.of("chase.escaped")));

    @Override
    public Chase start() {
        int middle = (grid.rows() - 1) / 2;
        return new Chase(new Cell(middle, middle), List.of(), Turn.PLACING);
    }

    /** The mouse's first turn. */
    Turn opening() {
        return doubleStep ? Turn.MOUSE_TWICE : Turn.MOUSE;
    }

    int catsIn(Chase chase) {
        return chase.turn() == Turn.PLACING ? catsToPlace : chase.cats().size();
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Chase chase) {
        return chase.turn().mouseMoves() ? MOUSE : CATS;
    }

    @Override
    public boolean repeats() {
        return true;
    }

    @Override
    public Optional<Outcome> outcome(Chase chase) {
        if (chase.turn() == Turn.OVER) {
            return ESCAPED;
        }
        return chase.caught() ? CAUGHT : Optional.empty();
    }

    /** The squares on which a cat may be placed. */
    List<Cell> seats(Cell mouse) {
        return grid.cells().stream()
                .filter(cell -> !cell.equals(mouse) && (anywhere || grid.onEdge(cell)))
                .toList();
    }

    @Override
    public List<ChaseMove> moves(Chase chase) {
        if (chase.turn() == Turn.PLACING) {
            return ChaseMove.choices(seats(chase.mouse()), catsToPlace, false);
        }
        if (chase.turn() == Turn.CATS) {
            return steps(chase.cats());
        }
        List<ChaseMove> steps = steps(List.of(chase.mouse()));
        return grid.onEdge(chase.mouse())
                ? Stream.concat(Stream.of(ChaseMove.OFF), steps.stream()).toList()
                : steps;
    }

    /** Everywhere that the animals can be after a step each. */
    private List<ChaseMove> steps(List<Cell> animals) {
        Stream<ChaseMove> moves = Stream.of(new ChaseMove(List.of()));
        for (Cell animal : animals) {
            moves = moves.flatMap(move -> grid.neighbours(animal).stream().map(move::with));
        }
        return moves.distinct().toList();
    }

    @Override
    public Optional<Message> refusal(Chase chase, ChaseMove move) {
        if (chase.turn().mouseMoves()) {
            return moves(chase).contains(move)
                    ? Optional.empty()
                    : Optional.of(Message.of(
                            move.squares().isEmpty() ? "chase.not-at-edge" : "chase.mouse-step",
                            grid.name(chase.mouse())));
        }
        for (Cell square : move.squares()) {
            Optional<Message> refusal = catRefusal(chase, square);
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        if (move.squares().size() != catsIn(chase)) {
            return Optional.of(Message.of("chase.square-each", catsIn(chase)));
        }
        if (chase.turn() == Turn.PLACING) {
            return Set.copyOf(move.squares()).size() < catsToPlace
                    ? Optional.of(Message.of("chase.seat-shared"))
                    : Optional.empty();
        }
        return moves(chase).contains(move) ? Optional.empty() : Optional.of(Message.of("chase.every-cat"));
    }

    /** Why no cat can end this turn on a square. */
    Optional<Message> catRefusal(Chase chase, Cell square) {
        if (chase.turn() != Turn.PLACING) {
            return Collections.disjoint(grid.neighbours(square), chase.cats())
                    ? Optional.of(Message.of(
                            chase.cats().contains(square) ? "chase.every-cat" : "chase.cat-step", grid.name(square)))
                    : Optional.empty();
        }
        if (square.equals(chase.mouse())) {
            return Optional.of(Message.of("chase.seat-taken", grid.name(square)));
        }
        return anywhere || grid.onEdge(square)
                ? Optional.empty()
                : Optional.of(Message.of("chase.seat-inside", grid.name(square)));
    }

    @Override
    public Chase play(Chase chase, ChaseMove move) {
        if (!chase.turn().mouseMoves()) {
            return new Chase(chase.mouse(), move.squares(), chase.turn() == Turn.PLACING ? opening() : Turn.MOUSE);
        }
        if (move.squares().isEmpty()) {
            return new Chase(chase.mouse(), chase.cats(), Turn.OVER);
        }
        return new Chase(
                move.squares().get(0), chase.cats(), chase.turn() == Turn.MOUSE_TWICE ? Turn.MOUSE : Turn.CATS);
    }

    @Override
    public Optional<Value> value(Chase chase, Budget budget) {
        ChaseTable table = ChaseTable.of(grid, catsIn(chase));
        if (chase.turn() != Turn.PLACING) {
            Value value = table.forMouse(chase);
            return Optional.of(chase.turn().mouseMoves() ? value : reversed(value));
        }
        List<ChaseMove> placements = moves(chase);
        budget.spend(placements.size());
        return placements.stream()
                .map(move -> reversed(table.forMouse(play(chase, move))).later())
                .max(Value.ORDER);
    }

    private static Value reversed(Value value) {
        return new Value(-value.lead(), value.plies());
    }
}
