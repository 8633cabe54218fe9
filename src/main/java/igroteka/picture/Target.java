package igroteka.picture;

import igroteka.text.Message;

/**
 * A place that can be picked: a cell, a dot, an edge. Where targets overlap, the nearest centre wins.
 *
 * @param outline what lights up when it is chosen
 * @param name what a screen reader says, such as «d4, ферзь»
 */
public record Target(String pick, Contour outline, Box box, Message name) {
    public Target(String pick, Contour outline, Message name) {
        this(pick, outline, outline.bounds(), name);
    }

    public Point centre() {
        return box.centre();
    }

    /** The length of its shorter side, by which marks on it are sized. */
    public double size() {
        return Math.min(box.width(), box.height());
    }
}
