package igroteka.book;

import igroteka.text.BadInput;
import igroteka.text.Names;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a book's files and reads them. */
public final class BookReader {
    private static final String BUILT_IN = "/book/chapters";
    private static final String GUIDE = "/help/teacher-guide.ru.md";

    /** Stays open, since pictures are read as they come into view. */
    private static @Nullable FileSystem jar;

    private BookReader() {}

    /** The book that comes with the program, whether that runs from a jar or from a folder of classes. */
    public static Book builtIn() {
        return read(bundled(BUILT_IN));
    }

    /** The ready lessons, each a book of its own. */
    public static List<Book> lessons() {
        Path folder = bundled(BUILT_IN + "/lessons");
        return markdownFiles(folder, folder).stream().map(BookReader::read).toList();
    }

    /** The teacher's guide. */
    public static Book guide() {
        return read(bundled(GUIDE));
    }

    private static synchronized Path bundled(String resource) {
        try {
            URI uri = Objects.requireNonNull(BookReader.class.getResource(resource), resource)
                    .toURI();
            if (!uri.getScheme().equals("jar")) {
                return Path.of(uri);
            }
            if (jar == null) {
                jar = FileSystems.newFileSystem(Path.of(BookReader.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()));
            }
            return jar.getPath(resource);
        } catch (IOException | URISyntaxException e) {
            throw new BadInput("book.unreadable", resource, String.valueOf(e.getMessage()));
        }
    }

    /** A Markdown file, a folder of them, or a folder that holds such a folder named {@code chapters}. */
    public static Book read(Path path) {
        Path given = path.toAbsolutePath().normalize();
        if (!Files.exists(given)) {
            throw new BadInput("book.no-file", path.toString());
        }
        boolean single = !Files.isDirectory(given);
        Path folder = single
                ? Objects.requireNonNull(given.getParent())
                : Files.isDirectory(given.resolve("chapters")) ? given.resolve("chapters") : given;
        Path root = Names.fold(name(folder)).equals("chapters") ? Objects.requireNonNull(folder.getParent()) : folder;
        List<ChapterReader> readers = (single ? List.of(given) : markdownFiles(folder, root))
                .stream()
                        .map(file -> new ChapterReader(
                                root.relativize(file).toString().replace('\\', '/'), TextFile.read(file)))
                        .toList();
        if (readers.isEmpty()) {
            throw new BadInput("book.empty", path.toString());
        }
        String id = readers.stream()
                .flatMap(reader -> reader.frontMatter("book").stream())
                .findFirst()
                .orElse(FileNames.stem(name(single ? given : root)));
        return new Book(
                id, root, folder, readers.stream().map(ChapterReader::chapter).toList());
    }

    /** A chapter from text that is in no file. */
    public static Chapter chapter(String file, String text) {
        return new ChapterReader(file, text).chapter();
    }

    private static List<Path> markdownFiles(Path folder, Path root) {
        try (Stream<Path> listing = Files.list(folder)) {
            List<Path> files = new ArrayList<>();
            for (Path file : listing.toList()) {
                if (FileNames.isMarkdown(name(file))
                        && !name(file).startsWith(".")
                        && Files.isRegularFile(file)
                        && file.toRealPath().startsWith(root.toRealPath())) {
                    files.add(file);
                }
            }
            files.sort(Comparator.comparing(file -> Names.fold(FileNames.stem(name(file)))));
            return files;
        } catch (IOException e) {
            throw new BadInput("book.unreadable", folder.toString(), String.valueOf(e.getMessage()));
        }
    }

    private static String name(Path path) {
        return Objects.toString(path.getFileName(), "");
    }
}
