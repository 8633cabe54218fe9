package igroteka.games.chessboard;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The reader first cuts squares out, until there are {@code cuts} holes, and then covers the rest with dominoes. */
record DominoRules(Grid grid, int cuts) implements Solved<Floor, Domino>, Solo<Floor, Domino> {
    private static final Outcome COVERED = Outcome.solved(Message.of("chessboard.covered"));

    boolean cutting(Floor floor) {
        return Long.bitCount(floor.holes()) < cuts;
    }

    long bare(Floor floor) {
        long board = -1L >>> (Long.SIZE - grid.size().area());
        return floor.dominoes().stream()
                .mapToLong(Domino::squares)
                .reduce(board & ~floor.holes(), (bare, covered) -> bare & ~covered);
    }

    /** The dominoes that fit on a square and the one to its right or above it. */
    private List<Domino> from(int square, long bare) {
        List<Domino> fitting = new ArrayList<>(2);
        if ((square + 1) % grid.columns() != 0) {
            fitting.add(new Domino(square, square + 1));
        }
        if (square + grid.columns() < grid.size().area()) {
            fitting.add(new Domino(square, square + grid.columns()));
        }
        fitting.removeIf(domino -> (domino.squares() & ~bare) != 0);
        return fitting;
    }

    /** The ways to cover some squares, counted no further than {@code enough}. */
    long tilings(long bare, long enough, Budget budget) {
        return tilings(bare, enough, new HashMap<>(), budget);
    }

    /** Always covers the lowest bare square, so the same ragged edge comes up again and again. */
    private long tilings(long bare, long enough, Map<Long, Long> known, Budget budget) {
        Long remembered = known.get(bare);
        if (bare == 0 || remembered != null) {
            return remembered == null ? 1 : remembered;
        }
        budget.spend();
        long ways = 0;
        for (Domino domino : from(Long.numberOfTrailingZeros(bare), bare)) {
            ways += ways < enough ? tilings(bare & ~domino.squares(), enough, known, budget) : 0;
        }
        known.put(bare, ways);
        return ways;
    }

    @Override
    public Floor start() {
        return new Floor(0, Set.of());
    }

    @Override
    public Optional<Outcome> outcome(Floor floor) {
        return bare(floor) == 0 ? Optional.of(COVERED) : Optional.empty();
    }

    @Override
    public List<Domino> moves(Floor floor) {
        long bare = bare(floor);
        return IntStream.range(0, grid.size().area())
                .filter(square -> (bare >>> square & 1) != 0)
                .boxed()
                .flatMap(square -> cutting(floor) ? Stream.of(new Domino(square, square)) : from(square, bare).stream())
                .toList();
    }

    @Override
    public Optional<Message> refusal(Floor floor, Domino move) {
        for (int square : List.of(move.low(), move.high())) {
            String name = grid.name(grid.cell(square));
            if (floor.cut(square)) {
                return Optional.of(Message.of("chessboard.cut-out", name));
            }
            if (floor.on(square).isPresent()) {
                return move.single() ? Optional.empty() : Optional.of(Message.of("chessboard.under-domino", name));
            }
        }
        return moves(floor).contains(move)
                ? Optional.empty()
                : Optional.of(Message.of(cutting(floor) ? "chessboard.cut-first" : "chessboard.two-neighbours"));
    }

    @Override
    public Floor play(Floor floor, Domino move) {
        Set<Domino> dominoes = new HashSet<>(floor.dominoes());
        Optional<Domino> lifted = floor.on(move.low());
        if (lifted.isPresent()) {
            dominoes.remove(lifted.get());
        } else if (move.single()) {
            return new Floor(floor.holes() | move.squares(), dominoes);
        } else {
            dominoes.add(move);
        }
        return new Floor(floor.holes(), dominoes);
    }

    @Override
    public Optional<Value> value(Floor floor, Budget budget) {
        if (cutting(floor)) {
            return moves(floor).stream()
                    .flatMap(cut -> value(play(floor, cut), budget).stream())
                    .filter(value -> value.lead() > 0)
                    .findFirst()
                    .map(Value::later)
                    .or(() -> Optional.of(Value.of(-1)));
        }
        long bare = bare(floor);
        return Optional.of(tilings(bare, 1, budget) > 0 ? Value.of(1, Long.bitCount(bare) / 2) : Value.of(-1));
    }
}
