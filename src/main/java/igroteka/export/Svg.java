package igroteka.export;

import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Surface;
import igroteka.text.Message;
import igroteka.text.Translator;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Paints a picture as an SVG document. Text goes through an XML writer, so it can never become markup. */
public final class Svg implements Surface {
    /** SVG units to one unit of the picture; viewers set very small type badly. */
    private static final double SCALE = 60;

    private final XMLStreamWriter xml;
    private final Theme theme;
    private final Translator words;

    private Svg(XMLStreamWriter xml, Theme theme, Translator words) {
        this.xml = xml;
        this.theme = theme;
        this.words = words;
    }

    public static String of(Picture picture, Message title, Theme theme, Translator words) {
        StringWriter text = new StringWriter();
        Box box = picture.bounds();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            Svg svg = new Svg(xml, theme, words);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("svg");
            xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
            xml.writeAttribute("width", number(box.width()));
            xml.writeAttribute("height", number(box.height()));
            xml.writeAttribute(
                    "viewBox",
                    String.join(" ", number(box.left()), number(box.top()), number(box.width()), number(box.height())));
            xml.writeAttribute("font-family", "DejaVu Sans, Verdana, sans-serif");
            xml.writeAttribute("stroke-linecap", "round");
            xml.writeAttribute("stroke-linejoin", "round");
            svg.element("title", Map.of(), words.say(title));
            svg.draw(Contour.rectangle(box), Ink.fill(Role.PAPER));
            picture.paint(svg);
            xml.writeEndDocument();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    @Override
    public void draw(Contour contour, Ink ink) {
        Map<String, String> attributes = new LinkedHashMap<>();
        attributes.put(
                "d",
                contour.map(point -> new Point(point.x() * SCALE, point.y() * SCALE))
                        .svg());
        attributes.put("fill", ink.fill().map(this::colour).orElse("none"));
        ink.stroke().ifPresent(role -> {
            attributes.put("stroke", colour(role));
            attributes.put("stroke-width", number(ink.width()));
        });
        if (ink.dashed()) {
            attributes.put("stroke-dasharray", number(ink.dashLength()));
        }
        element("path", faded(attributes, ink.opacity()), "");
    }

    @Override
    public void write(Inscription inscription, double opacity) {
        Map<String, String> attributes = new LinkedHashMap<>();
        attributes.put("x", number(inscription.at().x()));
        attributes.put("y", number(inscription.baseline()));
        attributes.put("font-size", number(inscription.size()));
        attributes.put("font-weight", inscription.bold() ? "bold" : "normal");
        attributes.put(
                "text-anchor",
                List.of("start", "middle", "end").get(inscription.align().ordinal()));
        attributes.put("fill", colour(inscription.role()));
        element("text", faded(attributes, opacity), words.say(inscription.text()));
    }

    private static Map<String, String> faded(Map<String, String> attributes, double opacity) {
        if (opacity < 1) {
            attributes.put("opacity", String.format(Locale.ROOT, "%.2f", opacity));
        }
        return attributes;
    }

    private void element(String name, Map<String, String> attributes, String text) {
        try {
            xml.writeCharacters("\n");
            xml.writeStartElement(name);
            for (Map.Entry<String, String> attribute : attributes.entrySet()) {
                xml.writeAttribute(attribute.getKey(), attribute.getValue());
            }
            xml.writeCharacters(text.replaceAll("[\\p{Cntrl}\\ufffe\\uffff]", " "));
            xml.writeEndElement();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private String colour(Role role) {
        return String.format(Locale.ROOT, "#%06x", theme.rgb(role));
    }

    private static String number(double units) {
        return BigDecimal.valueOf(units * SCALE)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
