package igroteka.games.queens;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongConsumer;

/** As few pieces as possible that attack every empty square. They may attack each other. */
record Watch(Range range) implements MusterRules {
    @Override
    public String name() {
        return "guards";
    }

    @Override
    public List<Placing> moves(Bits pieces) {
        return puts(range.board() & ~Range.mask(pieces));
    }

    @Override
    public Optional<Message> objection(Bits others, Cell cell) {
        return Optional.empty();
    }

    private OptionalLong fewest(Bits pieces, int most, Budget budget) {
        return new GuardSearch(range, budget).fewest(range.untouched(pieces), most);
    }

    @Override
    public int record(Bits pieces, Budget budget) {
        return Long.bitCount(fewest(pieces, Long.SIZE, budget).orElseThrow());
    }

    @Override
    public void visitRecords(Bits pieces, Budget budget, LongConsumer visitor) {
        new GuardSearch(range, budget).visitFewest(range.untouched(pieces), visitor);
    }

    @Override
    public Optional<Prospect<Placing>> prospect(Bits pieces, Aim aim, int moves, Budget budget) {
        if (aim instanceof Aim.Tally floored && floored.least() > 0) {
            return Optional.empty();
        }
        int room = Math.min(moves, aim instanceof Aim.Tally tally ? tally.most() - pieces.size() : moves);
        long unwatched = range.untouched(pieces);
        return by(room >= Long.bitCount(unwatched) ? OptionalLong.of(unwatched) : fewest(pieces, room, budget));
    }
}
