package igroteka.export;

import igroteka.book.Diagram;
import igroteka.progress.Assignment;
import igroteka.progress.Disk;
import igroteka.text.Translator;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Where the three files of a homework went: the assignment, the same on paper, and the teacher's key. */
public record HomeworkFiles(Path assignment, Path sheet, Path key) {
    /** Makes all three before it writes any. The PDFs go beside the assignment and are named after it. It searches. */
    public static HomeworkFiles write(Path file, String title, List<Diagram> diagrams, Translator words) {
        Assignment assignment = Assignment.compose(title, diagrams, words::say);
        Printout printout = new Printout(words);
        byte[] sheet = printout.worksheet(assignment.title(), assignment.exercises());
        byte[] key = printout.key(assignment.title(), diagrams);
        String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.md$", "");
        HomeworkFiles files = new HomeworkFiles(
                file, file.resolveSibling(stem + "-print.pdf"), file.resolveSibling(stem + "-answers.pdf"));
        Disk.replace(files.assignment, assignment.text().getBytes(StandardCharsets.UTF_8));
        Disk.replace(files.sheet, sheet);
        Disk.replace(files.key, key);
        return files;
    }
}
