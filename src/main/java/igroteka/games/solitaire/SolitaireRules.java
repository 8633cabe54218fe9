package igroteka.games.solitaire;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.Tallied;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Peg solitaire. Only single jumps are listed, so the reader never has to say where a chain ends; a chain that is
 * written whole is played jump by jump, and the tally counts it as one move either way.
 */
final class SolitaireRules implements Shortcut<Pegs, Chain>, Tallied<Pegs, Chain>, Solo<Pegs, Chain> {
    private final int vacancy;
    private final long finishes;
    private final Beam beam = new Beam();

    /** The last peg has to stand in one of the finishes. */
    SolitaireRules(int vacancy, long finishes) {
        this.vacancy = vacancy;
        this.finishes = finishes;
    }

    /** The hole in which the last peg has to stand, unless any will do. */
    OptionalInt target() {
        return finishes == Cross.ALL
                ? OptionalInt.empty()
                : Cross.holes(finishes).findFirst();
    }

    @Override
    public Pegs start() {
        return Pegs.fresh(Cross.ALL ^ Cross.bit(vacancy));
    }

    @Override
    public Optional<Outcome> outcome(Pegs pegs) {
        if (pegs.count() == 1) {
            return Optional.of(
                    (pegs.set() & finishes) != 0
                            ? Outcome.solved(Message.of("solitaire.solved", pegs.moves()))
                            : Outcome.failed(Message.of("solitaire.wrong-hole")));
        }
        return Leap.jumps(pegs.set(), 1).isEmpty()
                ? Optional.of(Outcome.failed(Message.of("solitaire.no-jumps", pegs.count())))
                : Optional.empty();
    }

    @Override
    public List<Chain> moves(Pegs pegs) {
        return Leap.jumps(pegs.set(), 1).stream().map(Chain::of).toList();
    }

    @Override
    public Optional<Message> refusal(Pegs pegs, Chain chain) {
        long set = pegs.set();
        for (Leap jump : chain.jumps()) {
            if (!Leap.jumps(set, 1).contains(jump)) {
                return jump.wrongEnds(set, set).or(() -> Optional.of(Message.of("solitaire.over-one")));
            }
            set = jump.taking(set);
        }
        return Optional.empty();
    }

    @Override
    public Pegs play(Pegs pegs, Chain chain) {
        Pegs after = pegs;
        for (Leap jump : chain.jumps()) {
            after = after.after(jump);
        }
        return after;
    }

    @Override
    public int tally(Pegs pegs) {
        return pegs.moves();
    }

    /** The beam decides whether there is a solution at all; limits are left to the generic search. */
    @Override
    public Optional<Prospect<Chain>> prospect(Pegs pegs, Aim aim, int moves, Budget budget) {
        if (aim.defensive()) {
            return Optional.empty();
        }
        Optional<Leap> first = beam.firstJump(pegs.set(), finishes, budget);
        if (first.isEmpty()) {
            return Optional.of(Prospect.of(false));
        }
        return aim.equals(Aim.win(0)) && moves >= pegs.count() - 1
                ? Optional.of(Prospect.<Chain>in(pegs.count() - 1).by(Chain.of(first.get())))
                : Optional.empty();
    }

    /** Whether some pegs can be brought down to one in any of the given holes. */
    boolean solvable(long set, long holes, Budget budget) {
        return Long.bitCount(set) == 1
                ? (set & holes) != 0
                : beam.firstJump(set, holes, budget).isPresent();
    }
}
