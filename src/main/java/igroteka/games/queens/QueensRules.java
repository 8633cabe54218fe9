package igroteka.games.queens;

import igroteka.engine.Conditioned;
import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.geometry.Symmetry;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;

/** A position is the set of squares with queens. Only putting a queen on is listed, since the rest takes moves back. */
final class QueensRules implements Solved<Bits, Placing>, Conditioned<Bits, Placing>, Solo<Bits, Placing> {
    /** A full board that a half turn leaves as it is. */
    private static final String SYMMETRIC = "symmetric";

    private static final Outcome ALL_PLACED = Outcome.solved(Message.of("queens.solved"));

    private final Grid grid;

    /** For each square, itself and every square that a queen on it attacks. */
    private final List<Bits> reach;

    QueensRules(Grid grid) {
        this.grid = grid;
        this.reach = grid.cells().stream()
                .map(cell -> grid.bits(Offset.ALL_ROUND.stream()
                                .flatMap(way -> grid.ray(cell, way).stream())
                                .toList())
                        .with(grid.index(cell)))
                .toList();
    }

    /** The squares where one more queen could stand. */
    Bits safe(Bits queens) {
        return queens.stream()
                .mapToObj(reach::get)
                .reduce(Bits.below(grid.size().area()), Bits::minus);
    }

    List<Cell> attackers(Bits queens, Cell cell) {
        return grid.cells(queens.and(reach.get(grid.index(cell))).without(grid.index(cell)));
    }

    @Override
    public Bits start() {
        return Bits.EMPTY;
    }

    /** A jammed board is not the end: a queen can still be moved or lifted. */
    @Override
    public Optional<Outcome> outcome(Bits queens) {
        return queens.size() == grid.rows() ? Optional.of(ALL_PLACED) : Optional.empty();
    }

    @Override
    public List<Placing> moves(Bits queens) {
        return grid.cells(safe(queens)).stream().map(Placing::put).toList();
    }

    @Override
    public Optional<Message> refusal(Bits queens, Placing move) {
        if (move.from().isPresent() && !queens.has(grid.index(move.from().get()))) {
            return Optional.of(
                    Message.of("queens.no-queen", grid.name(move.from().get())));
        }
        return move.to().flatMap(to -> {
            if (queens.has(grid.index(to))) {
                return Optional.of(Message.of("queens.taken", grid.name(to)));
            }
            return attackers(move.others(grid, queens), to).stream()
                    .findFirst()
                    .map(attacker -> Message.of(
                            attacker.row() == to.row()
                                    ? "queens.same-rank"
                                    : attacker.column() == to.column() ? "queens.same-file" : "queens.same-diagonal",
                            grid.name(to),
                            grid.name(attacker)));
        });
    }

    @Override
    public Bits play(Bits queens, Placing move) {
        return move.after(grid, queens);
    }

    @Override
    public List<String> conditions() {
        return List.of(SYMMETRIC);
    }

    @Override
    public boolean holds(String condition, Bits queens, int side) {
        return queens.size() == grid.rows()
                && Symmetry.HALF_TURN.image(grid, queens).equals(queens);
    }

    @Override
    public Optional<Prospect<Placing>> prospect(Bits queens, Aim aim, int moves, Budget budget) {
        if (!(aim instanceof Aim.Reach)) {
            return Solved.super.prospect(queens, aim, moves, budget);
        }
        int missing = grid.rows() - queens.size();
        boolean reachable = missing <= moves
                && !new Completions(grid, queens, budget).symmetric(1).isEmpty();
        return Optional.of(reachable ? Prospect.in(missing) : Prospect.of(false));
    }

    @Override
    public Optional<Value> value(Bits queens, Budget budget) {
        return Optional.of(
                new Completions(grid, queens, budget).first(1).isEmpty()
                        ? Value.of(-1)
                        : Value.of(1, grid.rows() - queens.size()));
    }
}
