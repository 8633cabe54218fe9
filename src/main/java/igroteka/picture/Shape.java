package igroteka.picture;

/** A painted outline. */
public record Shape(Contour contour, Ink ink, String key) implements Element {
    public Shape(Contour contour, Ink ink) {
        this(contour, ink, "");
    }

    @Override
    public Shape placed(double scale, Point offset) {
        return new Shape(
                contour.map(point -> offset.plus(point.x() * scale, point.y() * scale)), ink.scaled(scale), key);
    }

    @Override
    public void paint(Surface surface, double opacity) {
        surface.draw(contour, opacity == 1 ? ink : ink.faded(opacity));
    }
}
