package igroteka.picture;

/** What a painter has to be able to do. */
public interface Surface {
    void draw(Contour contour, Ink ink);

    void write(Inscription inscription, double opacity);
}
