package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.engine.geometry.Offset;
import igroteka.text.BadInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A part's number, from 1 to 4, for each square of a board; zero where there is none yet. */
record Cut(List<Integer> parts) {
    static final int PARTS = 4;

    private static final int SWAPS_A_SQUARE = 40;

    Cut {
        parts = List.copyOf(parts);
    }

    static Cut blank(Grid grid) {
        return new Cut(Collections.nCopies(grid.size().area(), 0));
    }

    static Cut quarters(Grid grid) {
        return new Cut(grid.cells().stream()
                .map(cell -> 1 + 2 * cell.column() / grid.columns() + 2 * (2 * cell.row() / grid.rows()))
                .toList());
    }

    /** The quarters, renumbered and frayed by swaps of two squares that keep every part in one piece. */
    static Cut random(Grid grid, Random random) {
        List<Integer> numbers = new ArrayList<>(List.of(1, 2, 3, 4));
        Collections.shuffle(numbers, random);
        Cut cut = new Cut(
                quarters(grid).parts.stream().map(part -> numbers.get(part - 1)).toList());
        int area = grid.size().area();
        for (int i = 0; i < SWAPS_A_SQUARE * area; i++) {
            int one = random.nextInt(area);
            int other = random.nextInt(area);
            if (cut.joins(grid, one, other) && cut.joins(grid, other, one)) {
                Cut swapped = cut.with(one, cut.at(other)).with(other, cut.at(one));
                cut = swapped.legal(grid) ? swapped : cut;
            }
        }
        return cut;
    }

    /** Whether a square lies well against the part of another, so that moving it there leaves no thin spike. */
    private boolean joins(Grid grid, int square, int other) {
        return at(square) != at(other)
                && grid.around(grid.cell(square), Offset.ALL_ROUND).stream()
                                .filter(cell -> at(grid.index(cell)) == at(other))
                                .count()
                        >= (grid.onEdge(grid.cell(square)) ? 2 : 3);
    }

    /** Rows of digits from the top, as in {@code 1122/1122/3344/3344}. */
    static Cut read(Grid grid, String text) {
        List<String> rows = List.of(text.split("/", -1));
        if (rows.size() != grid.rows()
                || !rows.stream().allMatch(row -> row.matches("[0-4]{" + grid.columns() + "}"))) {
            throw new BadInput("regions.unreadable", grid.rows());
        }
        return new Cut(grid.cells().stream()
                .map(cell -> rows.get(grid.rows() - 1 - cell.row()).charAt(cell.column()) - '0')
                .toList());
    }

    String write(Grid grid) {
        return IntStream.range(0, grid.rows())
                .map(row -> (grid.rows() - 1 - row) * grid.columns())
                .mapToObj(first -> digits(parts.subList(first, first + grid.columns()).stream()))
                .collect(Collectors.joining("/"));
    }

    private static String digits(Stream<Integer> numbers) {
        return numbers.map(String::valueOf).collect(Collectors.joining());
    }

    int at(int square) {
        return parts.get(square);
    }

    Cut with(int square, int part) {
        List<Integer> changed = new ArrayList<>(parts);
        changed.set(square, part);
        return new Cut(changed);
    }

    Bits part(int part) {
        return Bits.of(IntStream.range(0, parts.size()).filter(square -> at(square) == part));
    }

    /** The squares of the 2×2 block that has this one at its bottom left. */
    static IntStream block(Grid grid, int corner) {
        return IntStream.of(corner, corner + 1, corner + grid.columns(), corner + grid.columns() + 1);
    }

    /** The numbers in a block, in ascending order. */
    String answer(Grid grid, int corner) {
        return digits(block(grid, corner).map(this::at).sorted().boxed());
    }

    /** Whether the parts are equal and each is in one piece. */
    boolean legal(Grid grid) {
        return IntStream.rangeClosed(1, PARTS)
                .mapToObj(this::part)
                .allMatch(part -> PARTS * part.size() == parts.size() && connected(grid, part));
    }

    private static boolean connected(Grid grid, Bits part) {
        List<Cell> reached = new ArrayList<>(List.of(grid.cell(part.next(0))));
        for (int i = 0; i < reached.size(); i++) {
            for (Cell next : grid.neighbours(reached.get(i))) {
                if (part.has(grid.index(next)) && !reached.contains(next)) {
                    reached.add(next);
                }
            }
        }
        return reached.size() == part.size();
    }
}
