package igroteka.export;

import igroteka.picture.art.Typeface;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** The faces of one PDF document, each embedded when it is first used. */
final class PdfFonts {
    private final PDDocument document;
    private final Map<Typeface, PDFont> fonts = new EnumMap<>(Typeface.class);

    PdfFonts(PDDocument document) {
        this.document = document;
    }

    PDFont font(Typeface face) throws IOException {
        PDFont font = fonts.get(face);
        if (font == null) {
            try (InputStream file = face.open()) {
                font = PDType0Font.load(document, file);
            }
            fonts.put(face, font);
        }
        return font;
    }

    /** The text with a question mark for each character that the face lacks. */
    static String printable(PDFont font, String text) throws IOException {
        StringBuilder printable = new StringBuilder();
        for (int character : text.codePoints().toArray()) {
            try {
                font.encode(Character.toString(character));
                printable.appendCodePoint(character);
            } catch (IllegalArgumentException noGlyph) {
                printable.append('?');
            }
        }
        return printable.toString();
    }
}
