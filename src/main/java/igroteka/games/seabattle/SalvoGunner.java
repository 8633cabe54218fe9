package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.opponent.Level;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Chooses salvos from the reports alone. A layout that fits dozens of totals is too hard to find, so it weighs each
 * ship's berths, and adjusts the weights until every salvo is expected to strike as often as it did.
 */
final class SalvoGunner {
    private static final int ROUNDS = 25;
    private static final double TINY = 1e-9;

    private final Theatre theatre;
    private final List<Report> reports;

    SalvoGunner(Theatre theatre, List<Report> reports) {
        this.theatre = theatre;
        this.reports = reports;
    }

    /** The easy level shoots at random, and the medium one stops at a first rough guess. */
    Bits aim(int shots, Level level, RandomGenerator random) {
        double[] density = level == Level.EASY
                ? new double[theatre.sea().all().size()]
                : density(level == Level.HARD ? ROUNDS : 1);
        Arrays.setAll(density, square -> (density[square] + TINY) * (1 + random.nextDouble() / 5));
        return Bits.of(
                reports.stream().map(Report::squares).reduce(theatre.sea().all(), Bits::minus).stream()
                        .boxed()
                        .sorted(Comparator.comparingDouble(square -> -density[square]))
                        .limit(shots)
                        .mapToInt(Integer::intValue));
    }

    private double[] density(int rounds) {
        List<List<int[]>> places = theatre.units().stream()
                .map(unit -> theatre.berths(unit).stream()
                        .filter(this::fits)
                        .map(ship -> ship.squares().stream().toArray())
                        .toList())
                .toList();
        double[] weights = new double[theatre.sea().all().size()];
        Arrays.fill(weights, 1);
        double[] density = expected(places, weights);
        for (int round = 0; round < rounds; round++) {
            for (Report report : reports) {
                double expected = TINY;
                int[] squares = report.squares().stream().toArray();
                for (int square : squares) {
                    expected += density[square];
                }
                for (int square : squares) {
                    weights[square] *= Math.sqrt(report.struck() / expected);
                }
            }
            density = expected(places, weights);
        }
        return density;
    }

    /** Whether a ship here would have added no more to any report than that report holds. */
    private boolean fits(Ship ship) {
        Bits whole = ship.squares();
        for (Report report : reports) {
            int struck = whole.and(report.squares()).size();
            whole = whole.minus(report.squares());
            boolean sinks = struck > 0 && whole.isEmpty();
            if (sinks ? report.sunk() == 0 || struck > report.struck() - report.hits() : struck > report.hits()) {
                return false;
            }
        }
        return true;
    }

    private static double[] expected(List<List<int[]>> places, double[] weights) {
        double[] density = new double[weights.length];
        for (List<int[]> ofUnit : places) {
            double total = TINY
                    + ofUnit.stream()
                            .mapToDouble(place -> weight(place, weights))
                            .sum();
            for (int[] place : ofUnit) {
                double share = weight(place, weights) / total;
                for (int square : place) {
                    density[square] += share;
                }
            }
        }
        return density;
    }

    private static double weight(int[] place, double[] weights) {
        double weight = 1;
        for (int square : place) {
            weight *= weights[square];
        }
        return weight;
    }
}
