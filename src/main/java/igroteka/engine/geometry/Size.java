package igroteka.engine.geometry;

import igroteka.text.Names;

/** Columns × rows. */
public record Size(int columns, int rows) {
    /** Reads {@code 8} or {@code 5x6}, with any letter that passes for the cross; {@code what} names it in a refusal. */
    public static Size parse(String what, String text, int least, int most) {
        String[] sides = text.split("[xXхХ×*]", 2);
        return new Size(
                Names.number(what, sides[0], least, most), Names.number(what, sides[sides.length - 1], least, most));
    }

    public int area() {
        return columns * rows;
    }

    @Override
    public String toString() {
        return columns + "×" + rows;
    }
}
