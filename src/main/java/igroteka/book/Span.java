package igroteka.book;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A run of text in one style. */
public record Span(String text, Set<Style> styles, Optional<Link> link, Place place) {
    public enum Style {
        ITALIC,
        BOLD,
        CODE,
        /** The number of a footnote. */
        RAISED
    }

    public static String plain(List<Span> spans) {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }
}
