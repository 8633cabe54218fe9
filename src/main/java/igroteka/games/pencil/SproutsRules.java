package igroteka.games.pencil;

import igroteka.engine.Outcome;
import igroteka.engine.opponent.Instinct;
import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Budget;
import igroteka.picture.Point;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The rules of sprouts. A move is the points of a curve, from spot to spot. */
record SproutsRules(int spots) implements Instinct<Garden, List<Integer>> {
    private static final int CURVES_TRIED = 8;
    private static final int PLAYOUTS = 3;

    @Override
    public Garden start() {
        Point centre = new Point((Garden.SIDE - 1) / 2.0, (Garden.SIDE - 1) / 2.0);
        List<Integer> seeds = IntStream.range(0, spots)
                .mapToObj(spot -> centre.polar(spots == 1 ? 0 : 6, 2 * Math.PI * spot / spots))
                .map(at -> (int) (Math.round(at.y()) * Garden.SIDE + Math.round(at.x())))
                .toList();
        return new Garden(seeds, List.of());
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Garden garden) {
        return garden.curves().size() % 2;
    }

    /** The curve through these points in order, if it can be drawn and ends on a spot. */
    private static Optional<List<Integer>> through(Garden garden, int from, int... points) {
        Pen pen = new Pen(garden, from);
        return Arrays.stream(points).allMatch(pen::lead) && pen.finished()
                ? Optional.of(pen.curve())
                : Optional.empty();
    }

    /** Some move, looked for between the spots in this order: a link if there is one, otherwise a tight loop. */
    private static Optional<List<Integer>> any(Garden garden, List<Integer> living) {
        for (int from : living) {
            Map<Integer, Integer> ways = new Pen(garden, from).ways();
            Optional<List<Integer>> link =
                    living.stream().filter(ways::containsKey).findFirst().flatMap(to -> through(garden, from, to));
            if (link.isPresent()) {
                return link;
            }
        }
        return living.stream()
                .filter(spot -> garden.joinable(spot, spot))
                .flatMap(spot ->
                        Garden.around(spot).stream().flatMap(near -> through(garden, spot, near, spot).stream()))
                .findFirst();
    }

    @Override
    public Optional<Outcome> outcome(Garden garden) {
        return any(garden, garden.living()).isPresent()
                ? Optional.empty()
                : Optional.of(Outcome.win(1 - mover(garden), Message.of("pencil.sprouts.over")));
    }

    @Override
    public Optional<Message> refusal(Garden garden, List<Integer> curve) {
        Pen pen = new Pen(garden, curve.get(0));
        return curve.stream().skip(1).allMatch(pen::step) && pen.finished()
                ? Optional.empty()
                : Optional.of(Message.of("pencil.sprouts.fault"));
    }

    @Override
    public Garden play(Garden garden, List<Integer> curve) {
        return garden.with(curve);
    }

    private static Optional<List<Integer>> atRandom(Garden garden, RandomGenerator random) {
        List<Integer> living = new ArrayList<>(garden.living());
        Collections.shuffle(living, new Random(random.nextLong()));
        int from = living.get(0);
        int to = living.get(random.nextInt(living.size()));
        int bend = (3 + random.nextInt(Garden.SIDE - 6)) * Garden.SIDE + 3 + random.nextInt(Garden.SIDE - 6);
        return (garden.joinable(from, to) ? through(garden, from, bend, to) : Optional.<List<Integer>>empty())
                .or(() -> any(garden, living));
    }

    /** Whether the mover loses one game of random moves. */
    private static boolean loses(Garden garden, RandomGenerator random, Budget budget) {
        budget.spend(Garden.SIDE * Garden.SIDE);
        return atRandom(garden, random)
                .map(curve -> !loses(garden.with(curve), random, budget))
                .orElse(true);
    }

    /** Tries a few curves, and keeps the one that wins most often in random play. */
    @Override
    public Optional<List<Integer>> choose(Garden garden, Level level, RandomGenerator random, Budget budget) {
        Optional<List<Integer>> best = any(garden, garden.living());
        long most = -1;
        for (int tried = 0; tried < (level == Level.EASY ? 1 : CURVES_TRIED); tried++) {
            Optional<List<Integer>> curve = atRandom(garden, random);
            Optional<Long> wins = curve.map(garden::with)
                    .flatMap(next -> Budget.attempt(() -> IntStream.range(0, PLAYOUTS)
                            .filter(game -> loses(next, random, budget))
                            .count()));
            if (wins.isPresent() && wins.get() > most) {
                most = wins.get();
                best = curve;
            }
        }
        return best;
    }
}
