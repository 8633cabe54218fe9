package igroteka.games.solitaire;

import igroteka.engine.Evaluated;
import igroteka.engine.Outcome;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Corners: six pegs each race to the opposite arm by steps and by chains of jumps, and nothing is taken. */
final class CornersRules implements Evaluated<Race, Leap> {
    static final int PEGS = 6;

    /** After so many moves a peg at home loses, or one that stayed there would keep the other side out for ever. */
    static final int MOVES_TO_LEAVE = 20;

    /** From here on the count of plies only alternates. */
    static final int LAST_COUNTED = 2 * MOVES_TO_LEAVE + 1;

    private static final long BOTTOM = (1L << PEGS) - 1;
    private static final long TOP = BOTTOM << (Cross.HOLES - PEGS);

    static long home(int player) {
        return player == 0 ? BOTTOM : TOP;
    }

    @Override
    public Race start() {
        return new Race(BOTTOM, TOP, 0);
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Race race) {
        return race.mover();
    }

    @Override
    public boolean repeats() {
        return true;
    }

    /** Black moves second, so a finish counts only when both have made as many moves. */
    @Override
    public Optional<Outcome> outcome(Race race) {
        boolean whiteIn = race.white() == TOP;
        boolean blackIn = race.black() == BOTTOM;
        if (race.mover() == 0 && whiteIn && blackIn) {
            return Optional.of(Outcome.draw(Message.of("solitaire.dead-heat")));
        }
        if (race.mover() == 0 && (whiteIn || blackIn)) {
            return win(whiteIn ? 0 : 1, "solitaire.arrived-");
        }
        if (whiteIn && moves(race).stream().noneMatch(move -> (race.black() ^ move.ends()) == BOTTOM)) {
            return win(0, "solitaire.arrived-");
        }
        int last = 1 - race.mover();
        if (race.plies() >= 2 * MOVES_TO_LEAVE - 1 && (race.of(last) & home(last)) != 0) {
            return win(race.mover(), "solitaire.lingered-");
        }
        return Cross.holes(race.of(race.mover())).allMatch(peg -> reach(race, peg) == 0)
                ? win(last, "solitaire.blocked-")
                : Optional.empty();
    }

    private static Optional<Outcome> win(int player, String reason) {
        return Optional.of(Outcome.win(player, Message.of(reason + player)));
    }

    /** The holes to which a peg can step or jump. */
    private static long reach(Race race, int from) {
        long others = race.occupied() ^ Cross.bit(from);
        long reached = landings(others, from, Cross.bit(from));
        for (int direction = 0; direction < Cross.DIRECTIONS; direction++) {
            int next = Cross.next(from, direction);
            reached |= next == Cross.OUTSIDE ? 0 : Cross.bit(next);
        }
        return reached & ~race.occupied();
    }

    private static long landings(long others, int from, long visited) {
        long reached = visited;
        for (int direction = 0; direction < Cross.DIRECTIONS; direction++) {
            int over = Cross.next(from, direction);
            int to = Cross.next(over, direction);
            if (Cross.has(others, over) && Cross.has(~(others | reached), to)) {
                reached = landings(others, to, reached | Cross.bit(to));
            }
        }
        return reached;
    }

    /** The moves that gain most rows come first. */
    @Override
    public List<Leap> moves(Race race) {
        List<Leap> moves = new ArrayList<>();
        Cross.holes(race.of(race.mover()))
                .forEach(from -> Cross.holes(reach(race, from)).forEach(to -> moves.add(new Leap(from, to))));
        moves.sort(Comparator.comparingInt(
                move -> rowsToGo(move.to(), race.mover()) - rowsToGo(move.from(), race.mover())));
        return moves;
    }

    @Override
    public Optional<Message> refusal(Race race, Leap move) {
        return move.wrongEnds(race.of(race.mover()), race.occupied())
                .or(() -> Cross.has(reach(race, move.from()), move.to())
                        ? Optional.empty()
                        : Optional.of(Message.of("solitaire.no-way")));
    }

    @Override
    public Race play(Race race, Leap move) {
        int plies = race.plies() == LAST_COUNTED ? race.plies() - 1 : race.plies() + 1;
        return race.mover() == 0
                ? new Race(race.white() ^ move.ends(), race.black(), plies)
                : new Race(race.white(), race.black() ^ move.ends(), plies);
    }

    private static int rowsToGo(int hole, int player) {
        return player == 0 ? 6 - Cross.row(hole) : Cross.row(hole);
    }

    @Override
    public int evaluate(Race race) {
        return lag(race, 1 - race.mover()) - lag(race, race.mover());
    }

    /** A straggler has nobody to jump over, so distance costs more the greater it is; so does a side arm. */
    private static int lag(Race race, int player) {
        int lag = 0;
        for (long rest = race.of(player); rest != 0; rest &= rest - 1) {
            int peg = Long.numberOfTrailingZeros(rest);
            int distance = rowsToGo(peg, player) + Math.max(0, Math.abs(Cross.column(peg) - 3) - 1);
            lag += distance * (distance + 8);
        }
        return lag;
    }
}
