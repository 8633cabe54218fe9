package igroteka.book;

import igroteka.text.Names;
import java.util.ArrayList;
import java.util.List;

/** A part of a lesson that goes on paper by itself, found by its heading. */
public enum LessonPart {
    HANDOUT("раздаточный лист", "handout"),
    HOMEWORK("домашнее задание", "homework");

    private final List<String> headings;

    LessonPart(String... headings) {
        this.headings = List.of(headings);
    }

    /** The diagrams from this part's heading to the next heading of the same rank or higher. */
    public List<Diagram> diagrams(Chapter lesson) {
        List<Diagram> diagrams = new ArrayList<>();
        int rank = 0;
        for (Block block : lesson.blocks()) {
            if (block instanceof Block.Heading heading && (rank == 0 || heading.level() <= rank)) {
                String title = Names.fold(Span.plain(heading.spans()));
                rank = headings.stream().anyMatch(title::startsWith) ? heading.level() : 0;
            } else if (rank > 0 && block instanceof Block.Board board) {
                diagrams.addAll(board.diagrams());
            }
        }
        return List.copyOf(diagrams);
    }
}
