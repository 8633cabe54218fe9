package igroteka.engine.geometry;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A step or a leap from one cell to another. */
public record Offset(int columns, int rows, int layers) {
    public static final List<Offset> STRAIGHT = leaps(0, 1);
    public static final List<Offset> DIAGONAL = leaps(1, 1);
    public static final List<Offset> ALL_ROUND =
            Stream.concat(STRAIGHT.stream(), DIAGONAL.stream()).toList();
    public static final List<Offset> KNIGHT = leaps(1, 2);

    public Offset(int columns, int rows) {
        this(columns, rows, 0);
    }

    /** Every flat leap of {@code a} cells one way and {@code b} the other, from left to right. */
    public static List<Offset> leaps(int a, int b) {
        return Stream.of(new Offset(a, b), new Offset(b, a))
                .flatMap(leap -> Stream.of(leap, new Offset(-leap.columns, leap.rows)))
                .flatMap(leap -> Stream.of(leap, leap.reversed()))
                .distinct()
                .sorted(Comparator.comparingInt(Offset::columns).thenComparingInt(Offset::rows))
                .toList();
    }

    public Offset reversed() {
        return new Offset(-columns, -rows, -layers);
    }
}
