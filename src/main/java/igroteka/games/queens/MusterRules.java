package igroteka.games.queens;

import igroteka.engine.Outcome;
import igroteka.engine.Tallied;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongConsumer;

/** Pieces are put on until no square is left untouched; the puzzle is to do so with the most of them or the fewest. */
sealed interface MusterRules extends Shortcut<Bits, Placing>, Tallied<Bits, Placing> permits Truce, Watch {
    Range range();

    /** The name of the game, which also ends the keys of its own messages. */
    String name();

    /** Shows the visitor every best way to finish, as the set of pieces to add. */
    void visitRecords(Bits pieces, Budget budget, LongConsumer visitor);

    /** How many pieces a best way to finish adds. */
    int record(Bits pieces, Budget budget);

    /** Why a piece may not join the others on an empty square. */
    Optional<Message> objection(Bits others, Cell cell);

    @Override
    default Bits start() {
        return Bits.EMPTY;
    }

    @Override
    default int players() {
        return 1;
    }

    @Override
    default int mover(Bits pieces) {
        return 0;
    }

    @Override
    default int tally(Bits pieces) {
        return pieces.size();
    }

    @Override
    default Optional<Outcome> outcome(Bits pieces) {
        return range().untouched(pieces) == 0
                ? Optional.of(Outcome.solved(Message.of("muster.done-" + name(), pieces.size())))
                : Optional.empty();
    }

    @Override
    default Optional<Message> refusal(Bits pieces, Placing move) {
        Grid grid = range().grid();
        return move.from()
                .filter(from -> !pieces.has(grid.index(from)))
                .map(from -> Message.of("muster.nobody", grid.name(from)))
                .or(() -> move.to()
                        .flatMap(to -> pieces.has(grid.index(to))
                                ? Optional.of(Message.of("muster.taken", grid.name(to)))
                                : objection(move.others(grid, pieces), to)));
    }

    @Override
    default Bits play(Bits pieces, Placing move) {
        return move.after(range().grid(), pieces);
    }

    default List<Placing> puts(long squares) {
        return range().grid().cells(Range.bits(squares)).stream()
                .map(Placing::put)
                .toList();
    }

    /** The answer that goes with a set of pieces to add, if one was found. */
    default Optional<Prospect<Placing>> by(OptionalLong added) {
        return Optional.of(
                added.isPresent()
                        ? Prospect.<Placing>of(true).by(puts(added.getAsLong()).get(0))
                        : Prospect.of(false));
    }
}
