package igroteka.games.queens;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** As many pieces as possible, none attacking another. */
record Truce(Range range) implements MusterRules {
    @Override
    public String name() {
        return "peaceful";
    }

    @Override
    public List<Placing> moves(Bits pieces) {
        return puts(range.untouched(pieces));
    }

    @Override
    public Optional<Message> objection(Bits others, Cell cell) {
        Grid grid = range.grid();
        return grid.cells(others.and(Range.bits(range.from(grid.index(cell))))).stream()
                .min(Comparator.comparingInt(
                        other -> Math.abs(other.column() - cell.column()) + Math.abs(other.row() - cell.row())))
                .map(attacker -> Message.of("muster.attacked", grid.name(cell), grid.name(attacker)));
    }

    private OptionalLong room(Bits pieces, int more, Budget budget) {
        LongStream.Builder found = LongStream.builder();
        new PeaceSearch(range, budget).visit(range.untouched(pieces), more, added -> {
            found.add(added);
            return false;
        });
        return found.build().findFirst();
    }

    @Override
    public int record(Bits pieces, Budget budget) {
        int more = 0;
        while (room(pieces, more + 1, budget).isPresent()) {
            more++;
        }
        return more;
    }

    @Override
    public void visitRecords(Bits pieces, Budget budget, LongConsumer visitor) {
        new PeaceSearch(range, budget).visit(range.untouched(pieces), record(pieces, budget), added -> {
            visitor.accept(added);
            return true;
        });
    }

    @Override
    public Optional<Prospect<Placing>> prospect(Bits pieces, Aim aim, int moves, Budget budget) {
        if (moves != Aim.UNLIMITED || (aim instanceof Aim.Tally capped && capped.most() != Aim.UNLIMITED)) {
            return Optional.empty();
        }
        int least = aim instanceof Aim.Tally tally ? tally.least() : 0;
        return by(room(pieces, Math.max(1, least - pieces.size()), budget));
    }
}
