package igroteka.games.renju;

import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.opponent.Instinct;
import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules of every game of the family. A foul is not a legal move, so whoever can stop a five only by one loses. */
final class RenjuRules implements Shortcut<Stones, Move>, Instinct<Stones, Move> {
    private static final List<Offset> LINES =
            List.of(new Offset(1, 0), new Offset(0, 1), new Offset(1, 1), new Offset(1, -1));
    private static final int FIVE = 5;

    private final Variant variant;
    private final Grid grid;

    RenjuRules(Variant variant) {
        this.variant = variant;
        this.grid = Grid.square(variant.size());
    }

    Variant variant() {
        return variant;
    }

    Grid grid() {
        return grid;
    }

    static Message side(int colour) {
        return Message.of(colour == Stones.BLACK ? "renju.black" : "renju.white");
    }

    @Override
    public Stones start() {
        return Stones.EMPTY;
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Stones stones) {
        return stones.turn();
    }

    @Override
    public Optional<Outcome> outcome(Stones stones) {
        for (int colour = Stones.BLACK; colour <= Stones.WHITE; colour++) {
            if (!winningRow(stones, colour).isEmpty()) {
                return Optional.of(Outcome.win(colour, Message.of("renju.won-five", side(colour))));
            }
            if (stones.pairs(colour) >= Variant.PAIRS_TO_WIN) {
                return Optional.of(Outcome.win(colour, Message.of("renju.won-pairs", side(colour))));
            }
        }
        if (variant.has(Variant.Switch.LIMITED_STOCK) && stones.black().size() >= Variant.STOCK) {
            return Optional.of(Outcome.win(Stones.WHITE, Message.of("renju.out-of-stones")));
        }
        if (stones.passes() > 1) {
            return Optional.of(Outcome.draw(Message.of("renju.two-passes")));
        }
        boolean goesOn = variant.decidedByFives()
                ? hasRoom(stones, Stones.BLACK) || hasRoom(stones, Stones.WHITE)
                : stones.black().size() + stones.white().size() < grid.size().area();
        return goesOn ? Optional.empty() : Optional.of(Outcome.draw(Message.of("renju.no-room")));
    }

    /** The stones that count in this colour's rows. */
    private Bits serving(Stones stones, int colour) {
        int centre = grid.index(variant.centre());
        return variant.has(Variant.Switch.SHARED_CENTRE) && stones.occupied(centre)
                ? stones.of(colour).with(centre)
                : stones.of(colour);
    }

    /** The row with which this colour has won, or no points. */
    List<Cell> winningRow(Stones stones, int colour) {
        Bits own = serving(stones, colour);
        for (Cell first : grid.cells(own)) {
            for (Offset line : LINES) {
                int length = holds(own, along(first, line, -1)) ? 0 : run(first, line, cell -> holds(own, cell));
                if (length == FIVE || (length > FIVE && !variant.exactlyFive(colour))) {
                    return Stream.iterate(first, cell -> cell.plus(line))
                            .limit(length)
                            .toList();
                }
            }
        }
        return List.of();
    }

    private boolean hasRoom(Stones stones, int colour) {
        Bits closed = stones.of(1 - colour).minus(serving(stones, colour));
        return grid.cells().stream()
                .anyMatch(first -> LINES.stream()
                        .anyMatch(line ->
                                run(first, line, cell -> grid.contains(cell) && !holds(closed, cell)) >= FIVE));
    }

    private static int run(Cell first, Offset line, Predicate<Cell> belongs) {
        int length = 0;
        while (belongs.test(along(first, line, length))) {
            length++;
        }
        return length;
    }

    private static Cell along(Cell from, Offset line, int steps) {
        return new Cell(from.column() + steps * line.columns(), from.row() + steps * line.rows());
    }

    private boolean holds(Bits stones, Cell cell) {
        return grid.contains(cell) && stones.has(grid.index(cell));
    }

    /** The pairs that a stone of this colour on the point would capture. */
    Bits captures(Stones stones, int colour, Cell point) {
        Bits captured = Bits.EMPTY;
        for (Offset line : variant.has(Variant.Switch.CAPTURES) ? LINES : List.<Offset>of()) {
            for (int way = -1; way <= 1; way += 2) {
                Cell near = along(point, line, way);
                Cell far = along(point, line, 2 * way);
                if (holds(stones.of(1 - colour), near)
                        && holds(stones.of(1 - colour), far)
                        && holds(stones.of(colour), along(point, line, 3 * way))) {
                    captured = captured.with(grid.index(near)).with(grid.index(far));
                }
            }
        }
        return captured;
    }

    /** The points that are forbidden to this colour, row by row. */
    Map<Cell, Foul> fouls(Stones stones, int colour) {
        Board board = new Board(variant, stones);
        Map<Cell, Foul> fouls = new LinkedHashMap<>();
        for (int point : board.ranked(colour, Rows.ANY, any -> 0)) {
            board.foul(colour, point).ifPresent(foul -> fouls.put(Board.cell(point), foul));
        }
        return fouls;
    }

    @Override
    public Optional<Message> refusal(Stones stones, Move move) {
        if (move.point().isEmpty()) {
            if (!variant.passes()) {
                return Optional.of(Message.of("renju.no-pass"));
            }
            return stones.equals(Stones.EMPTY) ? Optional.of(openingRule(stones)) : Optional.empty();
        }
        Cell point = move.point().get();
        if (stones.occupied(grid.index(point))) {
            return Optional.of(Message.of("renju.taken", grid.name(point)));
        }
        Board board = new Board(variant, stones);
        if (!board.fitsOpening(stones.turn(), Board.point(point))) {
            return Optional.of(openingRule(stones));
        }
        return board.foul(stones.turn(), Board.point(point))
                .map(foul -> Message.of("renju.forbidden", grid.name(point), foul.label()));
    }

    private Message openingRule(Stones stones) {
        return stones.black().isEmpty()
                ? Message.of("renju.centre-first", grid.name(variant.centre()))
                : Message.of("renju.far-second");
    }

    @Override
    public Stones play(Stones stones, Move move) {
        return move.point()
                .map(point -> stones.with(grid.index(point), captures(stones, stones.turn(), point)))
                .orElseGet(stones::passed);
    }

    @Override
    public List<Move> moves(Stones stones) {
        Board board = new Board(variant, stones);
        int colour = stones.turn();
        Stream<Move> placings = IntStream.of(board.ranked(colour, Rows.ANY, point -> board.promise(colour, point)))
                .filter(point -> board.allows(colour, point))
                .mapToObj(point -> Move.at(Board.cell(point)));
        return Stream.concat(
                        placings,
                        Stream.of(Move.PASS)
                                .filter(pass -> refusal(stones, pass).isEmpty()))
                .toList();
    }

    @Override
    public Optional<Prospect<Move>> prospect(Stones stones, Aim aim, int moves, Budget budget) {
        if (!variant.decidedByFives() || !(aim instanceof Aim.Lead lead) || lead.atLeast() < 0 || lead.atLeast() > 1) {
            // The generic search goes on, and a position here costs far more than its one node.
            budget.spend(grid.size().area());
            return Optional.empty();
        }
        Prover prover = new Prover(variant, stones);
        if (!aim.defensive()) {
            return prover.canWin(aim.side(), moves, budget);
        }
        int enemy = 1 - aim.side();
        int enemyMoves = moves != Aim.UNLIMITED && stones.turn() == enemy ? moves + 1 : moves;
        return prover.canWin(enemy, enemyMoves, budget).map(Prover::opposite);
    }

    @Override
    public Optional<Move> choose(Stones stones, Level level, RandomGenerator random, Budget budget) {
        return Optional.of(new Player(this, stones, random).move(level, budget));
    }
}
