package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One player's board. Seen by the other player it has no ships and, under salvos, a blank chart.
 *
 * @param reports the answers to the shots at this board, in order
 */
record Waters(List<Ship> ships, boolean ready, Chart chart, List<Report> reports) {
    static Waters of(List<Ship> ships, boolean ready) {
        return new Waters(ships, ready, Chart.BLANK, List.of());
    }

    Bits shots() {
        return reports.stream().map(Report::squares).reduce(Bits.EMPTY, Bits::or);
    }

    int sunk() {
        return reports.stream().mapToInt(Report::sunk).sum();
    }

    Optional<Report> lastReport() {
        return reports.isEmpty() ? Optional.empty() : Optional.of(reports.get(reports.size() - 1));
    }

    Waters under(Bits salvo) {
        Bits shot = chart.shots().or(salvo);
        Bits taken = new Layout(ships).squares();
        Bits wrecks = new Layout(ships.stream()
                        .filter(ship -> shot.hasAll(ship.squares()))
                        .toList())
                .squares();
        return new Waters(
                ships,
                ready,
                new Chart(shot.minus(taken), shot.and(taken).minus(wrecks), wrecks),
                Stream.concat(reports.stream(), Stream.of(Report.of(ships, chart.shots(), salvo)))
                        .toList());
    }
}
