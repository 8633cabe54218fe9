package igroteka.picture;

/** An upright rectangle. */
public record Box(double left, double top, double width, double height) {
    public static Box around(Point centre, double width, double height) {
        return new Box(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }

    public static Box spanning(Point one, Point other) {
        return around(one.towards(other, 0.5), Math.abs(other.x() - one.x()), Math.abs(other.y() - one.y()));
    }

    public double right() {
        return left + width;
    }

    public double bottom() {
        return top + height;
    }

    public Point centre() {
        return new Point(left + width / 2, top + height / 2);
    }

    public Box grown(double margin) {
        return around(centre(), width + 2 * margin, height + 2 * margin);
    }

    public Box union(Box other) {
        return spanning(
                new Point(Math.min(left, other.left), Math.min(top, other.top)),
                new Point(Math.max(right(), other.right()), Math.max(bottom(), other.bottom())));
    }

    public boolean contains(Point point) {
        return point.x() >= left && point.x() <= right() && point.y() >= top && point.y() <= bottom();
    }

    public Box towards(Box other, double share) {
        return around(
                centre().towards(other.centre(), share),
                width + (other.width - width) * share,
                height + (other.height - height) * share);
    }
}
