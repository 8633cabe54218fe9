package igroteka.authoring;

import igroteka.book.Block;
import igroteka.book.Book;
import igroteka.book.BookReader;
import igroteka.book.Chapter;
import igroteka.book.Diagram;
import igroteka.book.Key;
import igroteka.book.Link;
import igroteka.book.TextFile;
import igroteka.text.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A lesson in the making: one Markdown file to which sections and diagrams of a book are added as they were written.
 * It stands on its own, so pictures are copied beside it, and a link to something that it lacks becomes plain text.
 */
public record Lesson(Path file) {
    private static final Pattern LINK = Pattern.compile("(!?)\\[([^\\[\\]]*)]\\(([^()\\s]+)\\)");
    private static final Pattern FOOTNOTE = Pattern.compile("\\[\\^([^]]+)](?!:)");
    private static final Pattern BOARD = Pattern.compile("(?ims)^ *(`{3,}|~{3,}) *board *\\n.*?^ *\\1 *$");

    /** Part of a book, with the pictures that it needs under their new names. */
    public record Addition(String text, Map<String, Path> images) {}

    public boolean exists() {
        return Files.isRegularFile(file);
    }

    /** The lesson as it stands. */
    public Addition whole() {
        Book book = BookReader.read(file);
        Map<String, Path> images = new HashMap<>();
        book.chapters().get(0).everyBlock().forEach(block -> {
            if (block instanceof Block.Figure figure) {
                images.put(figure.source(), book.image(figure.source()));
            }
        });
        return new Addition(TextFile.read(file), images);
    }

    /** The lesson's whole text with a section added, from its heading to the next of the same rank or higher. */
    public Addition with(Book book, Chapter chapter, Block.Heading heading, String title) {
        List<String> lines = book.source(chapter).lines().toList();
        int end = chapter.blocks().stream()
                .dropWhile(block -> block != heading)
                .skip(1)
                .flatMap(block -> block instanceof Block.Heading next && next.level() <= heading.level()
                        ? Stream.of(next.place().line() - 1)
                        : Stream.empty())
                .findFirst()
                .orElse(lines.size());
        String section = String.join("\n", lines.subList(heading.place().line() - 1, end))
                .replaceFirst("^# ", "## ");
        return with(book, chapter, section, title);
    }

    /** The lesson's whole text with a diagram's block added. */
    public Addition with(Book book, Diagram diagram, String title) {
        Chapter chapter = book.chapter(diagram.chapter());
        int line = book.twins(diagram).get(0).place().line();
        Matcher block =
                BOARD.matcher(book.source(chapter).lines().skip(line - 1L).collect(Collectors.joining("\n")));
        if (!block.find()) {
            throw new BadInput("book.no-diagram", diagram.id());
        }
        return with(
                book,
                chapter,
                diagram.text(Key.TITLE).map(name -> "## " + name + "\n\n").orElse("")
                        + block.group().stripIndent(),
                title);
    }

    private Addition with(Book book, Chapter chapter, String excerpt, String title) {
        String before = exists() ? TextFile.read(file).stripTrailing() : "# " + title;
        Set<String> present = ids(before);
        String fresh = BOARD.matcher(excerpt)
                .replaceAll(block -> Collections.disjoint(ids(block.group()), present)
                        ? Matcher.quoteReplacement(block.group())
                        : "");
        if (before.contains(excerpt.strip())
                || !fresh.equals(excerpt) && fresh.replaceAll("(?m)^#.*", "").isBlank()) {
            return new Addition(before + "\n", Map.of());
        }
        Set<String> diagrams = ids(before + "\n\n" + fresh);
        Map<String, Path> images = new HashMap<>();
        String linked = LINK.matcher(withFootnotes(fresh, book.source(chapter), chapter.id()))
                .replaceAll(link -> Matcher.quoteReplacement(
                        link.group(1).isEmpty() ? relinked(link, diagrams) : copied(book, link, images)));
        return new Addition(before + "\n\n" + linked.strip() + "\n", images);
    }

    private static Set<String> ids(String text) {
        return BookReader.chapter("lesson.md", text).diagrams().stream()
                .map(Diagram::id)
                .collect(Collectors.toSet());
    }

    private static String relinked(MatchResult link, Set<String> diagrams) {
        Link target = Link.parse(link.group(3), "");
        boolean alive = target instanceof Link.ToWeb
                || target instanceof Link.ToFact fact && diagrams.contains(fact.diagram())
                || target instanceof Link.ToLine line && diagrams.contains(line.diagram());
        return alive ? link.group() : link.group(2);
    }

    private static String copied(Book book, MatchResult link, Map<String, Path> images) {
        return BadInput.ignoring(() -> book.image(link.group(3)))
                .map(source -> {
                    String name =
                            "images/" + String.valueOf(source.getFileName()).replace(' ', '-');
                    images.put(name, source);
                    return "![" + link.group(2) + "](" + name + ")";
                })
                .orElse("");
    }

    /** Brings each footnote along, under a label that no other chapter's has. */
    private static String withFootnotes(String excerpt, String source, String chapter) {
        StringBuilder text = new StringBuilder(excerpt);
        FOOTNOTE.matcher(excerpt)
                .results()
                .map(note -> "[^" + note.group(1) + "]:")
                .distinct()
                .filter(label -> !excerpt.contains(label))
                .forEach(label -> Pattern.compile("(?ms)^" + Pattern.quote(label) + ".*?(?=\\n\\n\\S|\\n\\[\\^|\\z)")
                        .matcher(source)
                        .results()
                        .findFirst()
                        .ifPresent(note -> text.append("\n\n").append(note.group())));
        return text.toString().replace("[^", "[^" + chapter.replaceAll("\\s", "-") + "-");
    }
}
