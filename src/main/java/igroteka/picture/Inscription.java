package igroteka.picture;

import igroteka.text.Message;

/**
 * One line of text, in a sans-serif face.
 *
 * @param at the height of the middle of a digit, and the left end, middle or right end of the line
 * @param size the height of the type; a letter is about 0.62 of it wide
 */
public record Inscription(Message text, Point at, double size, Role role, Align align, boolean bold, String key)
        implements Element {
    /** Half the height of a digit, as a share of the type size. */
    private static final double HALF_DIGIT = 0.365;

    public enum Align {
        LEFT,
        CENTRE,
        RIGHT
    }

    public Inscription(Message text, Point at, double size, Role role) {
        this(text, at, size, role, Align.CENTRE, false, "");
    }

    public Inscription aligned(Align how) {
        return new Inscription(text, at, size, role, how, bold, key);
    }

    public Inscription inBold() {
        return new Inscription(text, at, size, role, align, true, key);
    }

    public Inscription keyed(String name) {
        return new Inscription(text, at, size, role, align, bold, name);
    }

    public double baseline() {
        return at.y() + HALF_DIGIT * size;
    }

    @Override
    public Inscription placed(double scale, Point offset) {
        return new Inscription(text, offset.plus(at.x() * scale, at.y() * scale), size * scale, role, align, bold, key);
    }

    @Override
    public void paint(Surface surface, double opacity) {
        surface.write(this, opacity);
    }
}
