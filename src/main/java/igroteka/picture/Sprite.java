package igroteka.picture;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The look of a kind of piece, drawn in a unit square round the origin. Sprites with one name are the same sprite. */
public record Sprite(String name, List<Shape> shapes) {
    private static final double SKETCH_SIDE = 100;

    public Sprite {
        shapes = List.copyOf(shapes);
    }

    /** A sprite whose shapes were drawn in a square from (0, 0) to (100, 100). */
    public static Sprite drawn(String name, Shape... shapes) {
        return new Sprite(
                name,
                Stream.of(shapes)
                        .map(shape -> shape.placed(1 / SKETCH_SIDE, new Point(-0.5, -0.5)))
                        .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sprite sprite && name.equals(sprite.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
