package igroteka.picture;

/** One thing in a picture. Between two pictures, elements with the same non-empty key glide from one to the other. */
public sealed interface Element permits Shape, Inscription, Piece {
    String key();

    /** The element enlarged about the origin and then moved. */
    Element placed(double scale, Point offset);

    void paint(Surface surface, double opacity);
}
