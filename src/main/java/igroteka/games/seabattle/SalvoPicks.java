package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.Offer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A salvo by hand: its squares in any order. It is fired as soon as the last is picked. */
record SalvoPicks(Grid grid, Bits untried, int shots) {
    Optional<Bits> squares(List<String> picks) {
        List<Cell> cells = picks.stream()
                .flatMap(pick -> grid.find(pick).stream())
                .distinct()
                .toList();
        return cells.size() == picks.size() ? Optional.of(grid.bits(cells)) : Optional.empty();
    }

    <M> Offer<M> offer(List<String> picks, Function<Bits, M> salvo) {
        Optional<Bits> aimed = squares(picks).filter(untried::hasAll);
        return aimed.isEmpty() || picks.size() >= shots
                ? new Offer<>(aimed.filter(squares -> squares.size() == shots).map(salvo), Set.of())
                : new Offer<>(
                        Optional.empty(), new LinkedHashSet<>(grid.names(grid.cells(untried.minus(aimed.get())))));
    }
}
