package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Chooses single shots. It is given a chart of the answers and nothing else, so it cannot peek. */
final class Gunner {
    private static final int LAYOUTS_SAMPLED = 120;
    private static final int MOST_TRIES = 1_500;
    private static final int NODES_A_UNIT = 10;

    private record Berth(Unit unit, Ship ship) {}

    private final Theatre theatre;
    private final Sea sea;
    private final Chart chart;
    private final RandomGenerator random;
    private final Bits free;
    private final List<Unit> afloat;

    Gunner(Theatre theatre, Chart chart, RandomGenerator random) {
        this.theatre = theatre;
        this.sea = theatre.sea();
        this.chart = chart;
        this.random = random;
        this.free = sea.all()
                .minus(chart.misses())
                .minus(sea.zone(chart.sunk()))
                .minus(theatre.straight() ? sea.diagonals(chart.wounded()) : Bits.EMPTY);
        this.afloat = theatre.without(sea.ships(chart.sunk()));
    }

    /** Every level finishes off a wounded ship. The easy one forgets that ships do not touch, and the medium one sometimes does. */
    int aim(Level level, Budget budget) {
        boolean forgets = level == Level.EASY || level == Level.MEDIUM && random.nextBoolean();
        Bits open = (forgets ? sea.all() : free).minus(chart.shots());
        Bits beside = open.and(sea.grid()
                .bits(sea.grid().cells(chart.wounded()).stream()
                        .flatMap(cell -> sea.grid().neighbours(cell).stream())
                        .toList()));
        List<Integer> squares =
                (beside.isEmpty() ? open : beside).stream().boxed().toList();
        if (level != Level.HARD) {
            return squares.get(random.nextInt(squares.size()));
        }
        double[] density = density(budget);
        return Collections.max(squares, Comparator.comparingDouble(square -> density[square]));
    }

    /** How often each square holds a ship in layouts that fit the chart. They are too many to list, so it samples. */
    private double[] density(Budget budget) {
        double[] density = new double[sea.all().size()];
        Budget.attempt(() -> {
            int sampled = 0;
            for (int tries = 0; tries < MOST_TRIES && sampled < LAYOUTS_SAMPLED; tries++) {
                budget.spend((long) NODES_A_UNIT * afloat.size());
                Optional<List<Berth>> layout = sample();
                layout.ifPresent(berths -> spread(berths, density));
                sampled += layout.isPresent() ? 1 : 0;
            }
            return sampled;
        });
        return density;
    }

    private Optional<List<Berth>> sample() {
        List<Berth> layout = new ArrayList<>();
        List<Unit> rest = new ArrayList<>(afloat);
        Bits room = free;
        while (room.meets(chart.wounded())) {
            Bits wound = Bits.EMPTY.with(room.and(chart.wounded()).next(0));
            List<Berth> options = new ArrayList<>();
            for (Unit unit : rest) {
                berths(unit, room, wound).forEach(ship -> options.add(new Berth(unit, ship)));
            }
            if (options.isEmpty()) {
                return Optional.empty();
            }
            Berth chosen = options.get(random.nextInt(options.size()));
            layout.add(chosen);
            rest.remove(chosen.unit());
            room = room.minus(chosen.ship().zone());
        }
        return theatre.scatter(rest, room, random).map(ships -> {
            IntStream.range(0, rest.size()).forEach(i -> layout.add(new Berth(rest.get(i), ships.get(i))));
            return layout;
        });
    }

    /** Where a unit can be afloat with these wounds, without touching any other wound. */
    private List<Ship> berths(Unit unit, Bits room, Bits wounds) {
        List<Ship> berths = theatre.berths(unit, room);
        return wounds.isEmpty()
                ? berths
                : berths.stream()
                        .filter(ship -> ship.squares().hasAll(wounds)
                                && !chart.wounded().hasAll(ship.squares())
                                && ship.squares().hasAll(ship.zone().and(chart.wounded())))
                        .toList();
    }

    /** Each ship counts in every place that the others leave it, so one layout speaks for hundreds like it. */
    private void spread(List<Berth> layout, double[] density) {
        for (Berth lifted : layout) {
            Bits room = layout.stream()
                    .filter(other -> !other.equals(lifted))
                    .map(other -> other.ship().zone())
                    .reduce(free, Bits::minus);
            List<Ship> places =
                    berths(lifted.unit(), room, lifted.ship().squares().and(chart.wounded()));
            for (Ship place : places) {
                Bits squares = place.squares();
                for (int square = squares.next(0); square >= 0; square = squares.next(square + 1)) {
                    density[square] += 1.0 / places.size();
                }
            }
        }
    }
}
