package igroteka.picture.art;

import java.io.InputStream;
import java.util.Objects;

/** The DejaVu faces, which come with the program so that it looks the same on every machine. */
public enum Typeface {
    SERIF("DejaVuSerifCondensed"),
    SERIF_BOLD("DejaVuSerifCondensed-Bold"),
    SERIF_ITALIC("DejaVuSerifCondensed-Italic"),
    SERIF_BOLD_ITALIC("DejaVuSerifCondensed-BoldItalic"),
    SANS("DejaVuSans"),
    SANS_BOLD("DejaVuSans-Bold"),
    NARROW("DejaVuSansCondensed"),
    NARROW_BOLD("DejaVuSansCondensed-Bold"),
    MONO("DejaVuSansMono");

    private final String file;

    Typeface(String file) {
        this.file = file;
    }

    /** The TrueType file. */
    public InputStream open() {
        return Objects.requireNonNull(
                Typeface.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/" + file + ".ttf"), file);
    }
}
