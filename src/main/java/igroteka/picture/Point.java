package igroteka.picture;

/** A place in a picture. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);

    public Point plus(double right, double down) {
        return new Point(x + right, y + down);
    }

    /** The point so far along the way to another: 0 is this one and 1 the other. */
    public Point towards(Point other, double share) {
        return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    public double distance(Point other) {
        return Math.hypot(other.x - x, other.y - y);
    }

    /** The point at a distance and an angle, in radians clockwise from the right. */
    public Point polar(double distance, double angle) {
        return plus(distance * Math.cos(angle), distance * Math.sin(angle));
    }
}
