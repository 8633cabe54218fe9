package igroteka.export;

import igroteka.book.Place;
import igroteka.book.Span;
import igroteka.picture.art.Typeface;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Text broken into lines of a given width, ready to be put on paper. */
final class Lines {
    private static final double LEADING = 1.36;
    private static final double RAISED_SIZE = 0.7;

    /** A word with the spaces after it, or a line end. Very long words are cut, so that none overflows a column. */
    private static final Pattern WORD = Pattern.compile("\n|[^ \n]{1,32} *| +");

    private record Run(String text, Typeface face, boolean raised, double x) {}

    private final Paper paper;
    private final double size;
    private final List<List<Run>> lines = new ArrayList<>();

    Lines(Paper paper, List<Span> spans, double size, double width, boolean bold) {
        this.paper = paper;
        this.size = size;
        double x = 0;
        boolean mayBreak = false;
        lines.add(new ArrayList<>());
        for (Span span : spans) {
            Typeface face = face(span, bold);
            boolean raised = span.styles().contains(Span.Style.RAISED);
            for (String word : WORD.matcher(span.text().replace(" —", "\u00a0—").replace('\t', ' '))
                    .results()
                    .map(MatchResult::group)
                    .toList()) {
                double scaled = raised ? RAISED_SIZE * size : size;
                if (word.equals("\n") || mayBreak && x + paper.width(word.stripTrailing(), face, scaled) > width) {
                    lines.add(new ArrayList<>());
                    x = 0;
                }
                if (!word.equals("\n")) {
                    add(new Run(word, face, raised, x));
                    x += paper.width(word, face, scaled);
                }
                mayBreak = word.endsWith(" ") || word.length() >= 32;
            }
        }
    }

    static Lines of(Paper paper, String text, double size, double width, boolean bold) {
        return new Lines(
                paper, List.of(new Span(text, Set.of(), Optional.empty(), new Place("", 0))), size, width, bold);
    }

    private static Typeface face(Span span, boolean bold) {
        boolean heavy = bold || span.styles().contains(Span.Style.BOLD);
        if (span.styles().contains(Span.Style.CODE)) {
            return Typeface.MONO;
        }
        if (span.styles().contains(Span.Style.ITALIC)) {
            return heavy ? Typeface.SERIF_BOLD_ITALIC : Typeface.SERIF_ITALIC;
        }
        return heavy ? Typeface.SERIF_BOLD : Typeface.SERIF;
    }

    private void add(Run run) {
        lines.get(lines.size() - 1).add(run);
    }

    double leading() {
        return LEADING * size;
    }

    double height() {
        return lines.size() * leading();
    }

    /** Writes all the lines from a point down, and returns where they end. */
    double writeAt(double left, double top) {
        for (int index = 0; index < lines.size(); index++) {
            write(lines.get(index), left, top + index * leading());
        }
        return top + height();
    }

    /** Writes the lines next on the page, going on to a new one if need be; {@code beside} hears of each line's top. */
    void flow(double left, DoubleConsumer beside) {
        for (int index = 0; index < lines.size(); index++) {
            boolean strandsALine = lines.size() > 1 && (index == 0 || index == lines.size() - 2);
            double top = paper.take(leading(), strandsALine ? leading() : 0);
            beside.accept(top);
            write(lines.get(index), left, top);
        }
    }

    private void write(List<Run> line, double left, double top) {
        line.forEach(run -> paper.write(
                run.text(),
                run.face(),
                run.raised() ? RAISED_SIZE * size : size,
                left + run.x(),
                top + size * (run.raised() ? 0.65 : 1)));
    }
}
