package igroteka.export;

import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Surface;
import igroteka.picture.art.Typeface;
import igroteka.text.Translator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** Paints pictures on a PDF page, as vectors and selectable text. */
final class PdfSurface implements Surface {
    private static final int ROUND = 1;
    private static final float GLYPH_UNITS = 1000;

    private final PDPageContentStream page;
    private final PdfFonts fonts;
    private final Theme theme;
    private final Translator words;
    private final Map<Double, PDExtendedGraphicsState> opacities = new HashMap<>();

    PdfSurface(PDPageContentStream page, PdfFonts fonts, Theme theme, Translator words) {
        this.page = page;
        this.fonts = fonts;
        this.theme = theme;
        this.words = words;
    }

    /** Paints a picture with its bottom left corner at a point of the page, at so many points to the unit. */
    void paint(Picture picture, double left, double bottom, double scale) throws IOException {
        Box box = picture.bounds();
        page.saveGraphicsState();
        page.transform(new Matrix((float) scale, 0, 0, (float) -scale, (float) (left - box.left() * scale), (float)
                (bottom + box.bottom() * scale)));
        page.addRect((float) box.left(), (float) box.top(), (float) box.width(), (float) box.height());
        page.clip();
        page.setLineCapStyle(ROUND);
        page.setLineJoinStyle(ROUND);
        draw(Contour.rectangle(box.grown(1)), Ink.fill(Role.PAPER));
        picture.paint(this);
        page.restoreGraphicsState();
    }

    @Override
    public void draw(Contour contour, Ink ink) {
        try {
            fade(ink.opacity());
            page.setNonStrokingColor(colour(ink.fill().orElse(Role.PAPER)));
            page.setStrokingColor(colour(ink.stroke().orElse(Role.PAPER)));
            page.setLineWidth((float) ink.width());
            page.setLineDashPattern(ink.dashed() ? new float[] {(float) ink.dashLength()} : new float[0], 0);
            for (Contour.Segment segment : contour.segments()) {
                trace(segment);
            }
            if (ink.stroke().isEmpty()) {
                page.fill();
            } else if (ink.fill().isEmpty()) {
                page.stroke();
            } else {
                page.fillAndStroke();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void trace(Contour.Segment segment) throws IOException {
        float[] xy = new float[2 * segment.points().size()];
        for (int i = 0; i < segment.points().size(); i++) {
            xy[2 * i] = (float) segment.points().get(i).x();
            xy[2 * i + 1] = (float) segment.points().get(i).y();
        }
        switch (segment.kind()) {
            case MOVE -> page.moveTo(xy[0], xy[1]);
            case LINE -> page.lineTo(xy[0], xy[1]);
            case CURVE -> page.curveTo(xy[0], xy[1], xy[2], xy[3], xy[4], xy[5]);
            case CLOSE -> page.closePath();
        }
    }

    @Override
    public void write(Inscription inscription, double opacity) {
        try {
            PDFont font = fonts.font(inscription.bold() ? Typeface.SANS_BOLD : Typeface.SANS);
            String text = PdfFonts.printable(font, words.say(inscription.text()));
            float size = (float) inscription.size();
            double left = inscription.at().x()
                    - font.getStringWidth(text)
                            / GLYPH_UNITS
                            * size
                            * inscription.align().ordinal()
                            / 2;
            fade(opacity);
            page.setNonStrokingColor(colour(inscription.role()));
            page.beginText();
            page.setFont(font, 1);
            page.setTextMatrix(new Matrix(size, 0, 0, -size, (float) left, (float) inscription.baseline()));
            page.showText(text);
            page.endText();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void fade(double opacity) throws IOException {
        page.setGraphicsStateParameters(opacities.computeIfAbsent(opacity, share -> {
            PDExtendedGraphicsState state = new PDExtendedGraphicsState();
            state.setNonStrokingAlphaConstant(share.floatValue());
            state.setStrokingAlphaConstant(share.floatValue());
            return state;
        }));
    }

    private PDColor colour(Role role) {
        int rgb = theme.rgb(role);
        return new PDColor(
                new float[] {(rgb >> 16) / 255f, (rgb >> 8 & 0xFF) / 255f, (rgb & 0xFF) / 255f}, PDDeviceRGB.INSTANCE);
    }
}
