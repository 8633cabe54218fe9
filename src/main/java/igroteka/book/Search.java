package igroteka.book;

import igroteka.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds words in a book's text and titles, in any case and with ё as е. */
public final class Search {
    private static final int BEFORE = 30;
    private static final int AFTER = 90;

    /**
     * A place where all the words stand.
     *
     * @param block the number of a top-level block of the chapter
     * @param title whether they are in a heading or a diagram's title; such hits come first
     */
    public record Hit(Chapter chapter, int block, String excerpt, boolean title) {}

    private Search() {}

    public static List<String> words(String query) {
        return Stream.of(Names.fold(query).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    public static List<Hit> find(Book book, String query) {
        List<String> words = words(query);
        List<Hit> hits = new ArrayList<>();
        for (Chapter chapter : words.isEmpty() ? List.<Chapter>of() : book.chapters()) {
            for (int index = 0; index < chapter.blocks().size(); index++) {
                int number = index;
                Block top = chapter.blocks().get(index);
                top.flattened()
                        .flatMap(block -> passages(chapter, number, block))
                        .filter(passage -> words.stream().allMatch(Names.fold(passage.excerpt())::contains))
                        .findFirst()
                        // A folded passage may hold an answer, so only its summary is quoted.
                        .map(hit -> new Hit(
                                chapter,
                                number,
                                top instanceof Block.Fold fold
                                        ? fold.summary() + " …"
                                        : excerpt(hit.excerpt(), words.get(0)),
                                hit.title()))
                        .ifPresent(hits::add);
            }
        }
        hits.sort(Comparator.comparing(hit -> !hit.title()));
        return hits;
    }

    private static Stream<Hit> passages(Chapter chapter, int number, Block block) {
        if (block instanceof Block.Board board) {
            return Stream.of(Key.TITLE, Key.TASK)
                    .flatMap(key -> board.diagrams().stream()
                            .flatMap(diagram -> diagram.text(key).stream())
                            .map(text -> new Hit(chapter, number, text, key == Key.TITLE)));
        }
        return Stream.of(new Hit(
                chapter, number, Span.plain(block.spans()).replace("\u0301", ""), block instanceof Block.Heading));
    }

    private static String excerpt(String text, String word) {
        int at = Names.fold(text).indexOf(word);
        int from = at <= BEFORE ? 0 : text.lastIndexOf(' ', at - BEFORE) + 1;
        int to = text.indexOf(' ', Math.min(text.length(), at + AFTER));
        return (from > 0 ? "…" : "") + (to < 0 ? text.substring(from) : text.substring(from, to) + "…");
    }
}
