package igroteka.games.renju;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.engine.History;
import igroteka.engine.goal.Goal;
import igroteka.engine.goal.Judge;
import igroteka.engine.goal.Task;
import igroteka.engine.goal.Verdict;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Standing;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreatSearchTest {
    private static final String FOUL_WIN = "black=e9,g7,h8,h9,h11,i9,i11 white=f8,f9,g9,h10,i12,j10 turn=white";

    private static Judge<Stones, Move> judge(Table table, String goal) {
        Task<Stones, Move> task = new Task<>(
                table.game().rules(),
                History.from(table.stones()),
                Goal.parse(goal),
                table.stones().turn(),
                List.of());
        return new Judge<>(task, Judge.READER_NODES);
    }

    private static Verdict verdict(Table table, String goal, String move) {
        return judge(table, goal)
                .rule(History.from(table.stones()), table.game().readMove(table.stones(), move))
                .verdict();
    }

    @ParameterizedTest
    @CsvSource({"renju", "gomoku", "gomoku-shared-centre", "anti-renju"})
    void agreesWithTheGenericSearchOnASmallBoard(String name) {
        RenjuRules rules = Table.of(name, "size=6", "").game().rules();
        Analyst<Stones, Move> generic = Analyst.withoutShortcuts(rules);
        Random random = new Random(15);
        Set<Boolean> answers = new HashSet<>();
        for (int trial = 0; trial < 6; trial++) {
            Stones stones = crowded(rules, random);
            int side = stones.turn();
            for (Aim aim : List.of(Aim.win(side), Aim.win(1 - side), new Aim.Lead(side, 0))) {
                int moves = aim.equals(Aim.win(side)) ? 3 : 2;
                boolean expected = generic.prospect(stones, aim, moves, Budget.nodes(Long.MAX_VALUE))
                        .reachable();
                Prospect<Move> found = rules.prospect(stones, aim, moves, Budget.nodes(Judge.READER_NODES))
                        .orElseThrow();
                assertEquals(expected, found.reachable(), aim + " in " + stones);
                answers.add(expected);
            }
        }
        assertEquals(Set.of(true, false), answers);
    }

    private static Stones crowded(RenjuRules rules, Random random) {
        Stones stones = rules.start();
        for (int ply = random.nextInt(2); ply < 22; ply++) {
            List<Move> moves = rules.moves(stones);
            Stones next = rules.play(stones, moves.get(moves.size() - 1 - random.nextInt(moves.size() / 2 + 1)));
            stones = rules.outcome(next).isEmpty() ? next : stones;
        }
        return stones;
    }

    @Test
    void aWinByAFoulIsNoWinWithoutFouls() {
        assertEquals(Verdict.CORRECT, verdict(Table.renju(FOUL_WIN), "win 5", "i10"));
        assertEquals(Verdict.MISTAKE, verdict(Table.of("gomoku", "", FOUL_WIN), "win 5", "i10"));
    }

    @Test
    void aForkFailsWhenTheBlockIsAFour() {
        String fork = "black=e8,f8,g8,h9,h10 white=d8,i5,i6,i7 turn=black";
        assertEquals(Verdict.MISTAKE, verdict(Table.renju(fork), "win", "h8"));
        assertEquals(Verdict.CORRECT, verdict(Table.renju(fork.replace("i5,i6,", "")), "win", "h8"));
    }

    @Test
    void anUndecidedMoveIsNotCalledAMistake() {
        assertEquals(Verdict.UNPROVED, verdict(Table.renju("black=h8 white=h9"), "win", "i9"));
    }

    @Test
    void hintsLeadToTheFiveWithNoAuthorsLine() {
        Table table = Table.renju(FOUL_WIN);
        Judge<Stones, Move> judge = judge(table, "win");
        History<Stones, Move> game = History.from(table.stones());
        while (judge.standing(game) == Standing.OPEN && game.plies() < 15) {
            game = game.then(
                    table.game().rules(),
                    (judge.readersTurn(game) ? judge.hint(game) : judge.defence(game)).orElseThrow());
        }
        assertEquals(Standing.REACHED, judge.standing(game));
    }

    @ParameterizedTest
    @CsvSource({"renju", "gomoku", "gomoku-shared-centre", "anti-renju", "old-renju", "pente"})
    void theHardLevelBeatsTheEasyOneWithLegalMoves(String name) {
        Table table = Table.of(name, "", "");
        RenjuRules rules = table.game().rules();
        Opponent<Stones, Move> computer = new Opponent<>(rules, new Random(1), () -> Budget.nodes(50_000));
        Stones stones = rules.start();
        while (rules.outcome(stones).isEmpty()) {
            Move move = computer.move(stones, stones.turn() == Stones.WHITE ? Level.HARD : Level.EASY);
            assertEquals(Optional.empty(), rules.refusal(stones, move));
            stones = rules.play(stones, move);
        }
        assertEquals(Optional.of(-1), new Table(table.game(), stones).result());
    }
}
