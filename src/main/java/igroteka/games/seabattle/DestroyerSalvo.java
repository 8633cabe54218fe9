package igroteka.games.seabattle;

import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.picture.Ink;
import igroteka.picture.Role;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The exact salvo at destroyers. Most squares are shot, so the marks are those that are spared. It is exact when no two
 * of them are within two steps of each other, and finished when no more can be spared.
 */
final class DestroyerSalvo extends ExactSalvo {
    private static final List<Offset> NEAR = Stream.concat(Offset.ALL_ROUND.stream(), Offset.leaps(0, 2).stream())
            .toList();

    private final Grid grid;
    private final Cover pairs;

    DestroyerSalvo(Sea sea) {
        super(sea, "spared");
        this.grid = sea.grid();
        this.pairs = new Cover(
                grid.size().area(),
                grid.cells().stream()
                        .flatMap(cell -> grid.around(cell, NEAR).stream().map(other -> grid.bits(List.of(cell, other))))
                        .distinct()
                        .toList(),
                List.of());
    }

    /** The squares that have to be shot once these are spared. */
    private Bits forced(Bits spared) {
        return grid.bits(grid.cells(spared).stream()
                .flatMap(cell -> grid.around(cell, NEAR).stream())
                .toList());
    }

    @Override
    Bits shots(Bits spared) {
        return sea().all().minus(spared);
    }

    /** Neighbours hide a whole destroyer; squares two steps apart are the two ends that one hit may have. */
    @Override
    Optional<Twins> twins(Bits spared) {
        return pairs.missed(shots(spared)).findFirst().map(pair -> {
            List<Cell> ends = grid.cells(pair);
            return grid.neighbours(ends.get(0)).stream()
                    .filter(grid.neighbours(ends.get(1))::contains)
                    .findFirst()
                    .map(middle -> spared.has(grid.index(middle))
                            ? new Twins(destroyer(ends.get(0), middle), List.of())
                            : new Twins(destroyer(ends.get(0), middle), destroyer(middle, ends.get(1))))
                    .orElseGet(() -> new Twins(List.of(sea().ship(pair)), List.of()));
        });
    }

    private List<Ship> destroyer(Cell one, Cell other) {
        return List.of(sea().ship(grid.bits(List.of(one, other))));
    }

    @Override
    public Optional<Outcome> outcome(Bits spared) {
        if (twins(spared).isPresent()) {
            return Optional.of(Outcome.failed(Message.of("seasearch.inexact")));
        }
        return forced(spared).hasAll(shots(spared))
                ? Optional.of(Outcome.solved(
                        Message.of("seasearch.exact-in", shots(spared).size())))
                : Optional.empty();
    }

    @Override
    Optional<Prospect<Integer>> completion(Bits spared, Aim.Tally tally, Budget budget) {
        if (tally.most() < sea().all().size()) {
            return Optional.empty();
        }
        Bits open = shots(spared).minus(forced(spared));
        return tally.least() <= spared.size()
                ? towards(Optional.of(open))
                : towards(pairs.within(forced(spared), open.size() + spared.size() - tally.least(), budget)
                        .filter(more -> open.size() + spared.size() >= tally.least())
                        .map(open::minus));
    }

    @Override
    Bits best(Bits spared, Budget budget) {
        return sea().all()
                .minus(forced(spared))
                .minus(pairs.smallest(forced(spared), 1, budget).get(0))
                .or(spared);
    }

    @Override
    void drawMarks(Sheet sheet, Bits spared) {
        sheet.dots(shots(spared));
        spared.stream()
                .forEach(square -> sheet.sketch()
                        .draw(sheet.square(square), Ink.fill(Role.WATER).edged(Role.PEN, 0.05)));
        sheet.sketch().note(Message.of("seasearch.spared", spared.size()));
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("seasearch.exact-rules", 2), Message.of("seasearch.spare-controls"));
    }
}
