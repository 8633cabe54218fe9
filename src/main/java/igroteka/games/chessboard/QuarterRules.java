package igroteka.games.chessboard;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Symmetry;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cutting the board into four parts that are quarter turns of each other, with a diamond in each. A position is the
 * squares of the first part; a move gives it a square, or takes back one that it has.
 */
final class QuarterRules implements Solved<Bits, Cell>, Solo<Bits, Cell> {
    static final int PARTS = 4;

    private static final Outcome CUT = Outcome.solved(Message.of("chessboard.diamonds-solved"));

    private final Grid grid;
    private final Bits diamonds;
    private final int partSize;

    /** For each square, the four that quarter turns take it to. */
    private final List<Bits> orbits;

    /** The diamonds as each part would see them if it were turned to lie on the first. */
    private final List<Bits> turnedDiamonds;

    private volatile @Nullable List<Bits> answers;

    QuarterRules(Grid grid, Bits diamonds) {
        this.grid = grid;
        this.diamonds = diamonds;
        partSize = grid.size().area() / PARTS;
        turnedDiamonds = parts(diamonds);
        orbits = IntStream.range(0, grid.size().area())
                .mapToObj(square -> parts(Bits.EMPTY.with(square)).stream().reduce(Bits.EMPTY, Bits::or))
                .toList();
    }

    List<Bits> parts(Bits first) {
        return Stream.iterate(first, part -> Symmetry.QUARTER_TURN.image(grid, part))
                .limit(PARTS)
                .toList();
    }

    boolean full(Bits part) {
        return part.size() == partSize;
    }

    boolean sharesFairly(Bits part) {
        return turnedDiamonds.stream().allMatch(turned -> turned.and(part).size() <= 1);
    }

    private Bits around(int square) {
        return grid.bits(grid.neighbours(grid.cell(square)));
    }

    private boolean connected(Bits part) {
        Bits reached = Bits.EMPTY.with(part.next(0));
        for (int step = 1; step < part.size(); step++) {
            reached = reached.stream()
                    .mapToObj(this::around)
                    .reduce(reached, Bits::or)
                    .and(part);
        }
        return reached.equals(part);
    }

    /** For every right cut, the part that has the first diamond. */
    List<Bits> cuts(Budget budget) {
        List<Bits> known = answers;
        if (known == null) {
            known = new ArrayList<>();
            grow(Bits.EMPTY, Bits.EMPTY.with(diamonds.next(0)), Bits.EMPTY, known, budget);
            answers = known;
        }
        return known;
    }

    /** Takes each square of the border in turn and then bars it, so that no connected part is met twice. */
    private void grow(Bits part, Bits border, Bits barred, List<Bits> found, Budget budget) {
        budget.spend(2);
        if (full(part)) {
            found.add(part);
            return;
        }
        Bits closed = barred;
        for (int square = border.next(0); square >= 0; square = border.next(square + 1)) {
            Bits larger = part.with(square);
            if (sharesFairly(larger)) {
                Bits taken = closed.or(orbits.get(square));
                grow(larger, border.or(around(square)).minus(taken), taken, found, budget);
            }
            closed = closed.with(square);
            if (closed.hasAll(orbits.get(square))) {
                return;
            }
        }
    }

    @Override
    public Bits start() {
        return Bits.EMPTY;
    }

    @Override
    public Optional<Outcome> outcome(Bits part) {
        return full(part) && sharesFairly(part) && connected(part) ? Optional.of(CUT) : Optional.empty();
    }

    @Override
    public List<Cell> moves(Bits part) {
        return grid.cells().stream()
                .filter(cell -> !orbits.get(grid.index(cell)).meets(part))
                .toList();
    }

    @Override
    public Optional<Message> refusal(Bits part, Cell cell) {
        return Optional.empty();
    }

    @Override
    public Bits play(Bits part, Cell cell) {
        int square = grid.index(cell);
        return part.has(square)
                ? part.without(square)
                : part.minus(orbits.get(square)).with(square);
    }

    @Override
    public Optional<Value> value(Bits part, Budget budget) {
        boolean possible =
                cuts(budget).stream().flatMap(cut -> parts(cut).stream()).anyMatch(answer -> answer.hasAll(part));
        return Optional.of(possible ? Value.of(1, partSize - part.size()) : Value.of(-1));
    }
}
