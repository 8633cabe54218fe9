package igroteka.games.untouchable;

import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Retrograde;
import igroteka.engine.solve.Shortcut;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each side has one man that moves, so a move is the square where it lands. White is player zero. */
final class SiegeRules implements Shortcut<Siege, Cell> {
    static final Grid GRID = Grid.square(8);

    private static final Outcome MATE = Outcome.win(0, Message.of("untouchable.mate"));
    private static final Outcome STALEMATE = Outcome.draw(Message.of("untouchable.stalemate"));
    private static final Outcome QUEEN_LOST = Outcome.draw(Message.of("untouchable.queen-lost"));

    private final Cell king;

    /** For each square of the queen, those that she attacks; the black king cannot hide behind himself. */
    private final List<Bits> attacks;

    private volatile @Nullable Retrograde<Siege, Cell> table;

    SiegeRules(Cell king) {
        this.king = king;
        attacks = GRID.cells().stream()
                .map(queen -> GRID.bits(slides(queen, king)))
                .toList();
    }

    private List<Cell> slides(Cell queen, Cell obstacle) {
        return Offset.ALL_ROUND.stream()
                .flatMap(way ->
                        GRID.ray(queen, way).stream().takeWhile(cell -> !cell.equals(king) && !cell.equals(obstacle)))
                .toList();
    }

    private static boolean near(Cell one, Cell other) {
        return Math.abs(one.column() - other.column()) <= 1 && Math.abs(one.row() - other.row()) <= 1;
    }

    boolean attacked(Cell queen, Cell cell) {
        return near(king, cell) || attacks.get(GRID.index(queen)).has(GRID.index(cell));
    }

    boolean possible(Siege siege) {
        return !siege.queen().equals(king)
                && !near(king, siege.black())
                && !(siege.whiteToMove() && attacked(siege.queen(), siege.black()));
    }

    /** Every position with the queen still on the board. */
    List<Siege> positions(boolean whiteToMove) {
        return GRID.cells().stream()
                .flatMap(queen -> GRID.cells().stream().map(black -> new Siege(queen, black, whiteToMove)))
                .filter(siege -> possible(siege) && !siege.queenTaken())
                .toList();
    }

    /** The queen on g7 and the black king on h1, unless the white king is in the way. */
    @Override
    public Siege start() {
        Siege usual = new Siege(GRID.cell("g7"), GRID.cell("h1"), true);
        return possible(usual) ? usual : positions(true).get(0);
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Siege siege) {
        return siege.whiteToMove() ? 0 : 1;
    }

    @Override
    public boolean repeats() {
        return true;
    }

    @Override
    public Optional<Outcome> outcome(Siege siege) {
        if (siege.queenTaken()) {
            return Optional.of(QUEEN_LOST);
        }
        if (siege.whiteToMove() || !moves(siege).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(attacked(siege.queen(), siege.black()) ? MATE : STALEMATE);
    }

    @Override
    public List<Cell> moves(Siege siege) {
        return siege.whiteToMove()
                ? GRID.cells(attacks.get(GRID.index(siege.queen())))
                : GRID.around(siege.black(), Offset.ALL_ROUND).stream()
                        .filter(cell -> !attacked(siege.queen(), cell))
                        .toList();
    }

    @Override
    public Optional<Message> refusal(Siege siege, Cell to) {
        return moves(siege).contains(to)
                ? Optional.empty()
                : Optional.of(Message.of(
                        siege.whiteToMove() ? "untouchable.queen-cannot" : "untouchable.king-cannot", GRID.name(to)));
    }

    @Override
    public Siege play(Siege siege, Cell to) {
        return siege.whiteToMove() ? new Siege(to, siege.black(), false) : new Siege(siege.queen(), to, true);
    }

    private Retrograde<Siege, Cell> table(Budget budget) {
        Retrograde<Siege, Cell> known = table;
        if (known == null) {
            List<Siege> all = Stream.concat(positions(true).stream(), positions(false).stream())
                    .toList();
            known = new Retrograde<>(this, all, UnaryOperator.identity(), budget);
            table = known;
        }
        return known;
    }

    /** How many moves White needs to mate, if it can be forced. */
    OptionalInt mateIn(Siege siege, Budget budget) {
        Prospect<Cell> prospect = table(budget).prospect(siege, Aim.win(0));
        return prospect.reachable() ? OptionalInt.of((prospect.plies().orElseThrow() + 1) / 2) : OptionalInt.empty();
    }

    @Override
    public Optional<Prospect<Cell>> prospect(Siege siege, Aim aim, int moves, Budget budget) {
        if (aim.equals(Aim.win(0)) && mateIn(siege, budget).orElse(0) > moves) {
            return Optional.of(Prospect.of(false));
        }
        return aim.equals(Aim.win(0)) || moves == Aim.UNLIMITED
                ? Optional.of(table(budget).prospect(siege, aim))
                : Optional.empty();
    }
}
