package igroteka.picture;

/**
 * A sprite on the board. When a move takes it from one place to another it glides there, and it follows a drag.
 *
 * @param key the pick of the place where it stands
 */
public record Piece(Sprite sprite, Point at, double size, String key) implements Element {
    @Override
    public Piece placed(double scale, Point offset) {
        return new Piece(sprite, offset.plus(at.x() * scale, at.y() * scale), size * scale, key);
    }

    @Override
    public void paint(Surface surface, double opacity) {
        sprite.shapes().forEach(shape -> shape.placed(size, at).paint(surface, opacity));
    }
}
