package igroteka.export;

import igroteka.picture.Box;
import igroteka.picture.Picture;
import igroteka.text.Translator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;

/** A picture as a PNG file, by way of a PDF page, which needs no display and none of the system's fonts. */
public final class Png {
    private Png() {}

    /** The longer side is so many pixels. */
    public static byte[] of(Picture picture, int pixels, Theme theme, Translator words) {
        try (PDDocument page = Loader.loadPDF(pdf(picture, pixels, theme, words))) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(new PDFRenderer(page).renderImage(0), "png", png);
            return png.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fonts are embedded only when a document is saved, so it is saved before it is drawn. */
    private static byte[] pdf(Picture picture, int pixels, Theme theme, Translator words) throws IOException {
        Box box = picture.bounds();
        double scale = pixels / Math.max(box.width(), box.height());
        try (PDDocument document = new PDDocument()) {
            PDPage page = new PDPage(new PDRectangle((float) (box.width() * scale), (float) (box.height() * scale)));
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                new PdfSurface(content, new PdfFonts(document), theme, words).paint(picture, 0, 0, scale);
            }
            ByteArrayOutputStream pdf = new ByteArrayOutputStream();
            document.save(pdf);
            return pdf.toByteArray();
        }
    }
}
