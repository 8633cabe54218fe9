package igroteka.picture;

import java.util.Optional;

/** How an outline is painted: filled, stroked with round ends, or both. */
public record Ink(Optional<Role> fill, Optional<Role> stroke, double width, boolean dashed, double opacity) {
    public static Ink fill(Role role) {
        return new Ink(Optional.of(role), Optional.empty(), 0, false, 1);
    }

    public static Ink stroke(Role role, double width) {
        return new Ink(Optional.empty(), Optional.of(role), width, false, 1);
    }

    public Ink edged(Role role, double edgeWidth) {
        return new Ink(fill, Optional.of(role), edgeWidth, dashed, opacity);
    }

    public Ink dashes() {
        return new Ink(fill, stroke, width, true, opacity);
    }

    /** The same ink, so many times as opaque. */
    public Ink faded(double share) {
        return new Ink(fill, stroke, width, dashed, opacity * share);
    }

    public Ink scaled(double factor) {
        return new Ink(fill, stroke, width * factor, dashed, opacity);
    }

    /** The length of a dash and of the gap after it, the same for every painter. */
    public double dashLength() {
        return 2.2 * width;
    }
}
