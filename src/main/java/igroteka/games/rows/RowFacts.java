package igroteka.games.rows;

import igroteka.engine.History;
import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.Strategy;
import igroteka.game.View;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;

/** What can be counted in a game of marks. */
final class RowFacts {
    private static final int MOST_SAMPLES = 120;

    private final RowGame game;
    private final MarkRules rules;
    private final Board board;

    RowFacts(RowGame game) {
        this.game = game;
        this.rules = game.rules();
        this.board = game.board;
    }

    List<Fact<Marks>> all() {
        List<Fact<Marks>> facts = new ArrayList<>(List.of(
                new Fact<>("rows", (marks, budget) -> rows(marks, board.rowsIn(cells(marks)), "rows.method-rows")),
                counted("positions", Census::positions),
                counted("games", (census, marks) -> census.games(marks).all()),
                counted("first-wins", (census, marks) -> census.games(marks).first()),
                counted("second-wins", (census, marks) -> census.games(marks).second()),
                counted("draws", (census, marks) -> census.games(marks).drawn()),
                new Fact<>("rowless-fillings", this::rowlessFillings),
                new Fact<>("needed-cells", this::neededCells)));
        for (Strategy<Marks, Move> strategy : Mirror.strategies(rules)) {
            facts.add(new Fact<>(strategy.name() + "-losses", (marks, budget) -> losses(strategy, marks, budget)));
        }
        if (rules instanceof PointsRules scoring) {
            for (Sign sign : Sign.values()) {
                facts.add(new Fact<>(
                        "points-" + sign.letter(),
                        (marks, budget) ->
                                shown(scoring.points(marks.of(sign)), "rows.method-points", List.of(marks))));
            }
        }
        return facts;
    }

    private Bits cells(Marks marks) {
        return Bits.below(board.cells()).minus(marks.holes());
    }

    /** The number of the rows, each shown filled with crosses. */
    Finding rows(Marks marks, IntStream rows, String method) {
        List<Marks> filled = rows.mapToObj(
                        row -> new Marks(Bits.of(IntStream.of(board.row(row))), Bits.EMPTY, marks.holes(), 1))
                .toList();
        return shown(filled.size(), method, filled);
    }

    Finding shown(int value, String method, List<Marks> boards) {
        return Finding.of(value, () -> {
            List<Evidence.Sample> samples = IntStream.range(0, Math.min(MOST_SAMPLES, boards.size()))
                    .mapToObj(i ->
                            new Evidence.Sample(Message.literal(i + 1), () -> game.picture(View.of(boards.get(i))), ""))
                    .toList();
            return new Evidence(
                    Message.of(method),
                    samples.isEmpty() ? List.of() : List.of(new Evidence.Group(Message.of("rows.boards"), samples)));
        });
    }

    private Fact<Marks> counted(String name, ToLongBiFunction<Census, Marks> count) {
        return new Fact<>(
                name,
                (marks, budget) -> Finding.of(
                        count.applyAsLong(new Census(rules, rules::moves, budget), marks),
                        Message.of("rows.method-census")));
    }

    /** The mirror belongs to the first player where there is a centre to take, and otherwise to the second. */
    private Finding losses(Strategy<Marks, Move> strategy, Marks start, Budget budget) {
        int side = 1 - board.cells() % 2;
        Function<Marks, List<Move>> moves = marks -> strategy.reply()
                .apply(History.from(marks))
                .filter(move -> marks.mover() == side)
                .map(List::of)
                .orElseGet(() -> rules.moves(marks));
        Census.Games games = new Census(rules, moves, budget).games(start);
        long lost = side == 0 ? games.second() : games.first();
        return Finding.of(lost, Message.of("rows.method-strategy", games.all(), lost));
    }

    /** The cells without any one of which the mover no longer wins. */
    private Finding neededCells(Marks marks, Budget budget) {
        Analyst<Marks, Move> analyst = Analyst.of(rules, Map.of()).orElseThrow();
        List<Marks> spoilt = IntStream.range(0, board.cells())
                .filter(marks::free)
                .mapToObj(cell -> new Marks(
                        marks.crosses(), marks.noughts(), marks.holes().with(cell), marks.mover()))
                .filter(cut -> analyst.lead(cut, cut.mover(), budget) <= 0)
                .toList();
        return shown(spoilt.size(), "rows.method-needed", spoilt);
    }

    /** The ways to fill the free cells with any signs so that no row appears. */
    private Finding rowlessFillings(Marks marks, Budget budget) {
        List<Marks> samples = new ArrayList<>();
        return shown(fill(marks, 0, samples, budget), "rows.method-fillings", samples);
    }

    private int fill(Marks marks, int cell, List<Marks> samples, Budget budget) {
        budget.spend();
        if (board.hasRow(marks.crosses()) || board.hasRow(marks.noughts())) {
            return 0;
        }
        if (cell == board.cells()) {
            if (samples.size() < MOST_SAMPLES) {
                samples.add(marks);
            }
            return 1;
        }
        return marks.free(cell)
                ? fill(marks.with(new Move(cell, Sign.CROSS), 0), cell + 1, samples, budget)
                        + fill(marks.with(new Move(cell, Sign.NOUGHT), 0), cell + 1, samples, budget)
                : fill(marks, cell + 1, samples, budget);
    }
}
