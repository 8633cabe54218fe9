package igroteka.games.renju;

import igroteka.engine.geometry.Cell;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** Puts questions about one position to the {@link ThreatSearch}, the cheapest first. */
record Prover(Variant variant, Stones stones) {
    /** The longest run of fours that is looked for. */
    static final int LONGEST_RUN = 20;

    /** Up to this many moves every try of the attacker's can be examined, so a failure is a proof too. */
    private static final int EXHAUSTIVE = 4;

    private static final int NODES_TO_SET_UP = 300;
    /** What the side that is not asked about may spend on showing that it wins instead. */
    private static final long NODES_FOR_COUNTERATTACK = 120_000;

    private static final long NODES_FOR_FIRST_MOVE = 700_000;

    private record Stage(Means means, int moves) {}

    private static final List<Stage> STAGES = List.of(
            new Stage(Means.FOURS, 2),
            new Stage(Means.FOURS, 3),
            new Stage(Means.THREES, 3),
            new Stage(Means.THREES, 4),
            new Stage(Means.FOURS, LONGEST_RUN),
            new Stage(Means.THREATS, 4),
            new Stage(Means.THREES, 5),
            new Stage(Means.THREES, 6),
            new Stage(Means.THREATS, 5),
            new Stage(Means.THREES, 7),
            new Stage(Means.THREATS, 6),
            new Stage(Means.THREES, 8));

    /**
     * Whether the colour can force a five within so many moves. If that is not found out, the answer on the
     * attacker's turn is nothing, so that the generic search tries the author's move, which may be a quiet one.
     */
    Optional<Prospect<Move>> canWin(int colour, int moves, Budget budget) {
        boolean attackersTurn = stones.turn() == colour;
        if (moves <= EXHAUSTIVE) {
            return Optional.of(exactly(colour, moves, budget));
        }
        Optional<Prospect<Move>> answer = win(colour, moves, budget.part(NODES_FOR_COUNTERATTACK / 4))
                .or(() -> win(1 - colour, Aim.UNLIMITED, budget.part(NODES_FOR_COUNTERATTACK))
                        .map(Prover::opposite))
                .or(() -> win(
                        colour,
                        moves,
                        budget.part(
                                Math.min(attackersTurn ? NODES_FOR_FIRST_MOVE : Long.MAX_VALUE, budget.left() / 2))));
        if (answer.isEmpty() && !attackersTurn) {
            return Optional.of(stones.passes() > 0 ? Prospect.<Move>of(false).by(Move.PASS) : undecided());
        }
        return answer;
    }

    private static Prospect<Move> undecided() {
        throw new Budget.Exhausted();
    }

    /** The same answer, to the opposite question. */
    static Prospect<Move> opposite(Prospect<Move> prospect) {
        return new Prospect<>(!prospect.reachable(), OptionalInt.empty(), prospect.move());
    }

    /** A win by threats, if one is found before the budget runs out. */
    Optional<Prospect<Move>> win(int colour, int moves, Budget budget) {
        return Budget.attempt(() -> {
                    ThreatSearch search = search(colour, moves != Aim.UNLIMITED, budget);
                    return STAGES.stream()
                            .map(stage -> ask(search, colour, stage.means(), Math.min(moves, stage.moves())))
                            .filter(Prospect::reachable)
                            .findFirst();
                })
                .flatMap(Function.identity());
    }

    /** Whether the colour wins by these means alone; its forced answers to fours are not counted. */
    boolean winsBy(int colour, Means means, int moves, Budget budget) {
        return ask(search(colour, false, budget), colour, means, moves).reachable();
    }

    private Prospect<Move> exactly(int colour, int moves, Budget budget) {
        ThreatSearch search = search(colour, true, budget);
        Prospect<Move> byThreats = ask(search, colour, Means.THREATS, moves);
        return byThreats.reachable() ? byThreats : ask(search, colour, Means.ANY, moves);
    }

    private ThreatSearch search(int colour, boolean countBlocks, Budget budget) {
        budget.spend(NODES_TO_SET_UP);
        return new ThreatSearch(new Board(variant, stones), colour, countBlocks, budget);
    }

    private Prospect<Move> ask(ThreatSearch search, int colour, Means means, int moves) {
        if (stones.turn() == colour) {
            int point = search.attack(means, moves);
            return with(point != Board.NOWHERE, point);
        }
        if (stones.passes() > 0) {
            return Prospect.<Move>of(false).by(Move.PASS);
        }
        OptionalInt escape = search.escape(means, moves);
        return with(escape.isEmpty(), escape.orElse(Board.NOWHERE));
    }

    private static Prospect<Move> with(boolean reachable, int point) {
        Prospect<Move> prospect = Prospect.of(reachable);
        return point == Board.NOWHERE ? prospect : prospect.by(Move.at(Board.cell(point)));
    }

    /** The mover's shortest win by fours with the forced replies, up to the four that cannot be stopped; or no points. */
    List<Cell> runOfFours(Budget budget) {
        int colour = stones.turn();
        Board board = new Board(variant, stones);
        ThreatSearch search = new ThreatSearch(board, colour, true, budget);
        List<Cell> run = new ArrayList<>();
        while (search.attack(Means.FOURS, LONGEST_RUN) != Board.NOWHERE) {
            int point = Board.NOWHERE;
            for (int moves = 1; point == Board.NOWHERE; moves++) {
                point = search.attack(Means.FOURS, moves);
            }
            run.add(Board.cell(point));
            boolean won = (board.rows(colour, point) & Rows.FIVE) != 0;
            board.put(colour, point);
            int block = board.first(colour, Rows.FIVE);
            if (won || board.next(colour, Rows.FIVE, block) != Board.NOWHERE || !board.allows(1 - colour, block)) {
                break;
            }
            run.add(Board.cell(block));
            board.put(1 - colour, block);
        }
        return run;
    }
}
