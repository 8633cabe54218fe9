package igroteka.export;

import igroteka.picture.Box;
import igroteka.picture.Picture;
import igroteka.picture.art.Typeface;
import igroteka.text.Translator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.jspecify.annotations.Nullable;

/** A4 pages, filled from the top down. Distances are in points, and y grows downwards from the top margin. */
final class Paper implements AutoCloseable {
    static final double WIDTH = 483;
    static final double HEIGHT = 728;

    private static final double LEFT = 56;
    private static final double TOP = PDRectangle.A4.getHeight() - 52;
    private static final double FOLIO_SIZE = 9;
    private static final float GLYPH_UNITS = 1000;

    private final PDDocument document = new PDDocument();
    private final PdfFonts fonts = new PdfFonts(document);
    private final Translator words;
    private @Nullable PDPageContentStream page;
    private double y;

    @FunctionalInterface
    private interface Drawing {
        void on(PDPageContentStream content) throws IOException;
    }

    Paper(String title, Translator words) {
        this.words = words;
        document.getDocumentInformation().setTitle(title);
        document.getDocumentCatalog().setLanguage(words.language().code());
    }

    /** Takes so much height, on a new page if this one has not that and {@code following} more; returns its top. */
    double take(double height, double following) {
        if (page == null || y > 0 && y + height + following > HEIGHT) {
            endPage();
            PDPage sheet = new PDPage(PDRectangle.A4);
            document.addPage(sheet);
            try {
                page = new PDPageContentStream(document, sheet);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            y = 0;
        }
        y += height;
        return y - height;
    }

    /** Leaves a gap, except at the top of a page. */
    void skip(double height) {
        y += page == null || y == 0 ? 0 : height;
    }

    /** Whatever comes next starts a new page. */
    void endPage() {
        if (page != null) {
            write(
                    String.valueOf(document.getNumberOfPages()),
                    Typeface.SERIF,
                    FOLIO_SIZE,
                    WIDTH / 2,
                    HEIGHT + 3 * FOLIO_SIZE);
            draw(PDPageContentStream::close);
            page = null;
        }
    }

    private void draw(Drawing drawing) {
        try {
            drawing.on(Objects.requireNonNull(page));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The serif lacks chess men and some signs, which the sans has. */
    private PDFont font(String text, Typeface face) throws IOException {
        return PdfFonts.printable(fonts.font(face), text).equals(text) ? fonts.font(face) : fonts.font(Typeface.SANS);
    }

    double width(String text, Typeface face, double size) {
        try {
            PDFont font = font(text, face);
            return font.getStringWidth(PdfFonts.printable(font, text)) / GLYPH_UNITS * size;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void write(String text, Typeface face, double size, double x, double baseline) {
        draw(content -> {
            PDFont font = font(text, face);
            content.beginText();
            content.setFont(font, (float) size);
            content.newLineAtOffset((float) (LEFT + x), (float) (TOP - baseline));
            content.showText(PdfFonts.printable(font, text));
            content.endText();
        });
    }

    void line(double fromX, double fromY, double toX, double toY) {
        draw(content -> {
            content.setLineWidth(0.6f);
            content.moveTo((float) (LEFT + fromX), (float) (TOP - fromY));
            content.lineTo((float) (LEFT + toX), (float) (TOP - toY));
            content.stroke();
        });
    }

    /** Draws a picture at the top of a box, in the colours that survive a black-and-white printer. */
    void picture(Picture picture, Box box) {
        Box own = picture.bounds();
        double scale = Math.min(box.width() / own.width(), box.height() / own.height());
        draw(content -> new PdfSurface(content, fonts, Theme.CONTRAST, words)
                .paint(
                        picture,
                        LEFT + box.centre().x() - own.width() * scale / 2,
                        TOP - box.top() - own.height() * scale,
                        scale));
    }

    /** Puts a picture file next on the page, no wider than the text and no taller than a third of the page. */
    void image(Path file) throws IOException {
        PDImageXObject image = PDImageXObject.createFromByteArray(
                document, Files.readAllBytes(file), String.valueOf(file.getFileName()));
        double scale = Math.min(1, Math.min(WIDTH / image.getWidth(), HEIGHT / 3 / image.getHeight()));
        double bottom = take(image.getHeight() * scale, 0) + image.getHeight() * scale;
        draw(content -> content.drawImage(
                image,
                (float) (LEFT + (WIDTH - image.getWidth() * scale) / 2),
                (float) (TOP - bottom),
                (float) (image.getWidth() * scale),
                (float) (image.getHeight() * scale)));
    }

    byte[] finish() {
        if (document.getNumberOfPages() == 0) {
            take(0, 0);
        }
        endPage();
        try {
            ByteArrayOutputStream pdf = new ByteArrayOutputStream();
            document.save(pdf);
            return pdf.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            endPage();
            document.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
