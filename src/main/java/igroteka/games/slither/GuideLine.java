package igroteka.games.slither;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.text.BadInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line through every dot of the grid once. */
record GuideLine(List<Cell> dots) {
    /** Reads dots joined by dashes, as in {@code a1-a2-b2-b1}. */
    static GuideLine read(Grid grid, String text) {
        Trail trail = Trail.through(
                grid, Stream.of(text.strip().split("[-,\\s]+")).map(grid::cell).toList());
        List<Cell> missed = trail.free(grid);
        if (!missed.isEmpty()) {
            throw new BadInput("slither.guide-misses", grid.name(missed.get(0)));
        }
        return new GuideLine(trail.dots());
    }

    /** Row after row from a1. */
    static GuideLine snake(Grid grid) {
        List<Cell> dots = new ArrayList<>(List.of(new Cell(0, 0)));
        widen(dots, new Offset(1, 0), grid.columns() - 1);
        widen(dots, new Offset(0, 1), grid.rows() - 1);
        return new GuideLine(List.copyOf(dots));
    }

    /**
     * A line on an odd grid from a dot of the corners' colour. It fills a rectangle that grows strip by strip. The
     * numbers of strips wanted on the four sides are all odd or all even, and in either case there is an order in which
     * each strip ends beside the next.
     */
    static GuideLine from(Grid grid, Cell start) {
        Offset across = new Offset(start.column() == grid.columns() - 1 ? -1 : 1, 0);
        Offset up = new Offset(0, start.row() == grid.rows() - 1 ? -1 : 1);
        int ahead = grid.ray(start, across).size();
        int above = grid.ray(start, up).size();
        int postponed = ahead % 2 == 0 ? 1 : 0;
        List<Cell> dots = new ArrayList<>(List.of(start));
        widen(dots, across, ahead - postponed);
        widen(dots, up.reversed(), grid.rows() - 1 - above);
        widen(dots, across, postponed);
        widen(dots, up, postponed);
        widen(dots, across.reversed(), grid.columns() - 1 - ahead);
        widen(dots, up, above - postponed);
        return new GuideLine(List.copyOf(dots));
    }

    /** Adds strips to one side of a filled rectangle, whose line ends in a corner of that side. */
    private static void widen(List<Cell> dots, Offset side, int strips) {
        for (int strip = 0; strip < strips; strip++) {
            Cell end = dots.get(dots.size() - 1);
            dots.addAll(dots.stream()
                    .filter(dot -> side.rows() == 0 ? dot.column() == end.column() : dot.row() == end.row())
                    .sorted(Comparator.comparingInt(
                            dot -> Math.abs(dot.column() - end.column()) + Math.abs(dot.row() - end.row())))
                    .map(dot -> dot.plus(side))
                    .toList());
        }
    }

    /** Every other link of a whole or unfinished line, such that the last link of the whole line is red. */
    static List<Segment> redLinks(Grid grid, List<Cell> line) {
        List<Segment> links = Segment.along(line);
        return IntStream.range(0, links.size())
                .filter(index -> index % 2 == grid.size().area() % 2)
                .mapToObj(links::get)
                .toList();
    }
}
