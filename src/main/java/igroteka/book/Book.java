package igroteka.book;

import igroteka.text.BadInput;
import igroteka.text.Language;
import igroteka.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Chapters in reading order, with the folder that their pictures come from. */
public final class Book {
    private final String id;
    private final Path root;
    private final Path folder;
    private final List<Chapter> chapters;
    private final Map<String, Diagram> diagrams = new LinkedHashMap<>();

    Book(String id, Path root, Path folder, List<Chapter> chapters) {
        this.id = id;
        this.root = root;
        this.folder = folder;
        this.chapters = List.copyOf(chapters);
        chapters.forEach(chapter -> chapter.diagrams().forEach(diagram -> diagrams.putIfAbsent(diagram.id(), diagram)));
    }

    /** The name under which progress is kept. */
    public String id() {
        return id;
    }

    public List<Chapter> chapters() {
        return chapters;
    }

    /** The chapters as a reader counts them: files whose names begin with the same number are parts of one. */
    public List<List<Chapter>> wholeChapters() {
        return List.copyOf(chapters.stream()
                .collect(Collectors.groupingBy(
                        chapter -> chapter.id().replaceFirst("^(\\d+)-.*", "$1"),
                        LinkedHashMap::new,
                        Collectors.toUnmodifiableList()))
                .values());
    }

    /** Every diagram and twin, in reading order; of two with one id, the first. */
    public List<Diagram> diagrams() {
        return List.copyOf(diagrams.values());
    }

    /** The diagram with exactly this id, if the book has it. */
    public Optional<Diagram> find(String diagramId) {
        return Optional.ofNullable(diagrams.get(diagramId));
    }

    public Diagram diagram(String diagramId) {
        Diagram diagram = diagrams.getOrDefault(diagramId, diagrams.get(Names.fold(diagramId)));
        if (diagram == null) {
            throw BadInput.unknown("book.no-diagram", diagramId, diagrams.keySet());
        }
        return diagram;
    }

    /** All the diagrams of the block that this one comes from, itself included. */
    public List<Diagram> twins(Diagram diagram) {
        return chapters.stream()
                .filter(chapter -> chapter.id().equals(diagram.chapter())
                        && chapter.diagrams().contains(diagram))
                .findFirst()
                .map(chapter -> chapter.board(diagram).diagrams())
                .orElse(List.of(diagram));
    }

    public Chapter chapter(String chapterId) {
        return chapters.stream()
                .filter(chapter -> chapter.id().equalsIgnoreCase(FileNames.stem(chapterId)))
                .findFirst()
                .orElseThrow(() -> BadInput.unknown(
                        "book.no-chapter",
                        chapterId,
                        chapters.stream().map(Chapter::id).toList()));
    }

    /** The file of this name, or all the parts of the chapter with this number; none if there is neither. */
    public List<Chapter> chaptersNamed(String name) {
        return chapters.stream()
                .filter(chapter -> chapter.id().equalsIgnoreCase(FileNames.stem(name))
                        || name.matches("\\d+") && chapter.id().matches("0*" + name + "-.*"))
                .toList();
    }

    /** Where a reader of this language begins: its first chapter, or else the book's. */
    public Chapter opening(Language language) {
        return chapters.stream()
                .filter(chapter -> chapter.language() == language)
                .findFirst()
                .orElse(chapters.get(0));
    }

    /** A chapter's Markdown, as it is now on the disk. */
    public String source(Chapter chapter) {
        return TextFile.read(root.resolve(chapter.file()));
    }

    /** A picture's file, named from the chapters' folder or from the root. Nothing outside the root is given out. */
    public Path image(String source) {
        try {
            for (Path base : List.of(folder, root)) {
                Path file = base.resolve(FileNames.unescape(source).replace('\\', '/'))
                        .normalize();
                if (file.startsWith(root)
                        && Files.isRegularFile(file)
                        && file.toRealPath().startsWith(root.toRealPath())) {
                    return file;
                }
            }
        } catch (IOException | InvalidPathException e) {
            throw new BadInput("book.unreadable", source, String.valueOf(e.getMessage()));
        }
        throw new BadInput("book.no-image", source);
    }
}
