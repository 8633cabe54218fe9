package igroteka.book;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts blocks of text into pieces short enough for a slide: paragraphs at sentences, lists at items, tables at rows. */
final class Passages {
    /** In letters, for a column beside a board on a 1024×768 screen. */
    static final int MOST_WEIGHT = 330;

    /** What the unfilled last line of a paragraph and the gap after it cost. */
    private static final int BLOCK_WEIGHT = 32;

    private static final int TABLE_WEIGHT = 560;
    private static final int ROW_WEIGHT = 48;
    private static final int CODE_LINES = 9;
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?…][»”)]? +(?=[\\p{Lu}«“(\\d])|\n");
    private static final Pattern CLAUSE_END = Pattern.compile("[,;:] +");
    private static final Pattern SPACE = Pattern.compile(" +");

    private Passages() {}

    static int weight(Block block) {
        if (block instanceof Block.Code code) {
            return code.text().length()
                    + BLOCK_WEIGHT * (int) code.text().lines().count();
        }
        String text = Span.plain(block.spans());
        return text.length()
                + (text.isEmpty() ? 0 : BLOCK_WEIGHT * (int) text.lines().count())
                + block.children().stream().mapToInt(Passages::weight).sum();
    }

    static List<Block> pieces(Block block) {
        if (block instanceof Block.Table table) {
            return tables(table);
        }
        if (weight(block) <= MOST_WEIGHT) {
            return List.of(block);
        }
        if (block instanceof Block.Paragraph paragraph) {
            return paragraphs(paragraph.spans());
        }
        if (block instanceof Block.Code code) {
            return groups(code.text().lines().toList(), line -> 1, CODE_LINES).stream()
                    .<Block>map(lines -> new Block.Code(String.join("\n", lines)))
                    .toList();
        }
        List<List<Block>> parts = groups(
                block.children().stream()
                        .flatMap(child -> pieces(child).stream())
                        .toList(),
                Passages::weight,
                MOST_WEIGHT);
        return IntStream.range(0, parts.size())
                .<Block>mapToObj(index -> {
                    List<Block> part = parts.get(index);
                    if (block instanceof Block.Item item) {
                        return new Block.Item(index == 0 ? item.marker() : "", part, "");
                    }
                    return block instanceof Block.Quote ? new Block.Quote(part) : new Block.Items(part);
                })
                .toList();
    }

    /** Runs of neighbours, each as heavy as it can be without passing the limit. */
    private static <T> List<List<T>> groups(List<T> items, ToIntFunction<T> weight, int most) {
        List<List<T>> groups = new ArrayList<>();
        int sum = 0;
        for (T item : items) {
            if (groups.isEmpty() || sum + weight.applyAsInt(item) > most) {
                groups.add(new ArrayList<>());
                sum = 0;
            }
            groups.get(groups.size() - 1).add(item);
            sum += weight.applyAsInt(item);
        }
        return groups;
    }

    /** Every part repeats the header. */
    private static List<Block> tables(Block.Table table) {
        List<List<Block.Paragraph>> rows = table.rows();
        ToIntFunction<List<Block.Paragraph>> weight = row -> Math.max(
                ROW_WEIGHT,
                row.size()
                        * row.stream()
                                .mapToInt(cell -> Span.plain(cell.spans()).length())
                                .max()
                                .orElse(0));
        return rows.size() == 1
                ? List.of(table)
                : groups(rows.subList(1, rows.size()), weight, TABLE_WEIGHT - weight.applyAsInt(rows.get(0))).stream()
                        .<Block>map(body -> new Block.Table(Stream.concat(Stream.of(rows.get(0)), body.stream())
                                .toList()))
                        .toList();
    }

    private static List<Block> paragraphs(List<Span> spans) {
        String text = Span.plain(spans);
        List<Block> parts = new ArrayList<>();
        for (int from = 0; from < text.length(); ) {
            int to = end(text, from);
            parts.add(new Block.Paragraph(
                    slice(spans, from, text.charAt(to - 1) == '\n' && to - 1 > from ? to - 1 : to)));
            from = to;
        }
        return parts;
    }

    /** Where a piece should end: at the last sentence that fits or, failing that, at a clause or a word. */
    private static int end(String text, int from) {
        int limit = from;
        for (int room = MOST_WEIGHT - BLOCK_WEIGHT; room > 0 && limit < text.length(); limit++) {
            room -= text.charAt(limit) == '\n' ? BLOCK_WEIGHT / 2 : 1;
        }
        if (limit == text.length()) {
            return limit;
        }
        for (Pattern pause : List.of(SENTENCE_END, CLAUSE_END, SPACE)) {
            OptionalInt end = pause.matcher(text)
                    .region(from, limit)
                    .useTransparentBounds(true)
                    .results()
                    .mapToInt(MatchResult::end)
                    .max();
            if (end.isPresent()) {
                return end.getAsInt();
            }
        }
        return limit;
    }

    private static List<Span> slice(List<Span> spans, int from, int to) {
        List<Span> slice = new ArrayList<>();
        int start = 0;
        for (Span span : spans) {
            int first = Math.max(from - start, 0);
            int last = Math.min(to - start, span.text().length());
            if (first < last) {
                slice.add(new Span(span.text().substring(first, last), span.styles(), span.link(), span.place()));
            }
            start += span.text().length();
        }
        return slice;
    }
}
