package igroteka.games.renju;

import igroteka.engine.History;
import igroteka.engine.geometry.Cell;
import igroteka.engine.solve.Budget;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.View;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What a chapter can state about a position. Each fact is a list of points, shown one by one as its evidence. */
record RenjuFacts(RenjuRules rules) {
    /** The length of the attack that {@code defences} must withstand, the five included. */
    private static final int ATTACK_MOVES = 6;

    List<Fact<Stones>> all() {
        List<Fact<Stones>> facts = new ArrayList<>(List.of(
                new Fact<>("fouls", (stones, budget) -> fouls(stones)),
                new Fact<>("threes", (stones, budget) -> threes(stones))));
        if (rules.variant().decidedByFives()) {
            facts.add(new Fact<>("fours", this::fours));
            facts.add(new Fact<>(
                    "parries",
                    (stones, budget) -> replies(
                            stones, Means.FOURS, Prover.LONGEST_RUN, Message.of("renju.method.parries"), budget)));
            facts.add(new Fact<>(
                    "defences",
                    (stones, budget) -> replies(
                            stones,
                            Means.THREATS,
                            ATTACK_MOVES,
                            Message.of("renju.method.defences", ATTACK_MOVES),
                            budget)));
        }
        return facts;
    }

    private Finding fouls(Stones stones) {
        List<Cell> points = List.copyOf(rules.fouls(stones, Stones.BLACK).keySet());
        return finding(points, Message.of("renju.method.fouls"), () -> List.of(sample(History.from(stones), points)));
    }

    private Finding threes(Stones stones) {
        Board board = new Board(rules.variant(), stones);
        return each(
                stones,
                Message.of("renju.method.threes"),
                point -> board.trueThrees(stones.turn(), Board.point(point)) > 0);
    }

    /** The attacker's stones in the shortest win by fours. */
    private Finding fours(Stones stones, Budget budget) {
        List<Cell> run = new Prover(rules.variant(), stones).runOfFours(budget);
        List<Cell> own = IntStream.range(0, run.size())
                .filter(ply -> ply % 2 == 0)
                .mapToObj(run::get)
                .toList();
        return finding(own, Message.of("renju.method.fours"), () -> List.of(sample(after(stones, run), run)));
    }

    /** The moves, other than fours that merely put the question off, after which the enemy has no such attack. */
    private Finding replies(Stones stones, Means means, int moves, Message method, Budget budget) {
        Board board = new Board(rules.variant(), stones);
        return each(
                stones,
                method,
                point -> Rows.fours(board.rows(stones.turn(), Board.point(point))) == 0
                        && !wins(
                                new Prover(rules.variant(), rules.play(stones, Move.at(point))), means, moves, budget));
    }

    private static boolean wins(Prover prover, Means means, int moves, Budget budget) {
        return IntStream.rangeClosed(1, moves)
                .anyMatch(limit -> (limit == moves || (limit > 2 && means != Means.FOURS))
                        && prover.winsBy(prover.stones().turn(), means, limit, budget));
    }

    private Finding each(Stones stones, Message method, Predicate<Cell> test) {
        List<Cell> points = rules.moves(stones).stream()
                .flatMap(move -> move.point().stream())
                .filter(test)
                .toList();
        return finding(
                points,
                method,
                () -> points.stream()
                        .map(point -> sample(after(stones, List.of(point)), List.of(point)))
                        .toList());
    }

    private History<Stones, Move> after(Stones stones, List<Cell> points) {
        History<Stones, Move> history = History.from(stones);
        for (Cell point : points) {
            history = history.then(rules, Move.at(point));
        }
        return history;
    }

    private List<String> names(List<Cell> points) {
        return points.stream().map(rules.grid()::name).toList();
    }

    private Evidence.Sample sample(History<Stones, Move> history, List<Cell> caption) {
        return new Evidence.Sample(
                Message.literal(String.join(" ", names(caption))),
                () -> new RenjuPicture(rules, new View<>(history, 0, List.of(), Set.of())).draw(),
                "");
    }

    private Finding finding(List<Cell> points, Message method, Supplier<List<Evidence.Sample>> samples) {
        return Finding.of(
                points.isEmpty() ? List.of(0) : names(points),
                () -> new Evidence(
                        method,
                        points.isEmpty()
                                ? List.of()
                                : List.of(new Evidence.Group(Message.of("renju.found"), samples.get()))));
    }
}
