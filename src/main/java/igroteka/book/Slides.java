package igroteka.book;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Any chapter as slides. A diagram gets a slide of its own and then stays beside the text that follows it, to the end
 * of its section. Notes for the teacher and footnotes get no slide.
 */
public final class Slides {
    private final List<Slide> slides = new ArrayList<>();
    private final List<Block> passage = new ArrayList<>();
    private String heading;
    private boolean headingShown = true;
    private Optional<Diagram> diagram = Optional.empty();
    private Optional<Block.Fold> fold = Optional.empty();
    private int row;
    private int passageRow;

    private Slides(String title) {
        heading = title;
    }

    /** Never empty. */
    public static List<Slide> of(Chapter chapter) {
        Slides cutter = new Slides(chapter.title());
        for (Block block : chapter.blocks()) {
            cutter.add(block);
            cutter.row++;
        }
        cutter.flush();
        if (cutter.slides.isEmpty() || !cutter.headingShown) {
            cutter.emit(Slide.Kind.TEXT, List.of(), Optional.empty(), Math.max(0, cutter.row - 1));
        }
        return List.copyOf(cutter.slides);
    }

    private void add(Block block) {
        if (block instanceof Block.Heading title) {
            flush();
            heading = Span.plain(title.spans());
            headingShown = false;
            diagram = Optional.empty();
        } else if (block instanceof Block.Board board) {
            flush();
            board.diagrams().forEach(twin -> emit(Slide.Kind.BOARD, List.of(), Optional.of(twin), row));
            diagram = Optional.of(board.first());
        } else if (block instanceof Block.Fold folded) {
            addFold(folded);
        } else if (block instanceof Block.Table || block instanceof Block.Figure || block instanceof Block.Faulty) {
            flush();
            Passages.pieces(block).forEach(piece -> emit(Slide.Kind.TEXT, List.of(piece), Optional.empty(), row));
        } else if (block.flattened().anyMatch(inner -> inner instanceof Block.Board || inner instanceof Block.Fold)) {
            block.children().forEach(this::add);
        } else if (!(block instanceof Block.Rule
                || block instanceof Block.Cards
                || block instanceof Block.Item note && !note.anchor().isEmpty())) {
            Passages.pieces(block).forEach(this::addText);
        }
    }

    private void addFold(Block.Fold folded) {
        if (folded.forTeacher()) {
            return;
        }
        flush();
        Optional<Block.Fold> outer = fold;
        Optional<Diagram> beside = diagram;
        String above = heading;
        if (outer.isEmpty()) {
            fold = Optional.of(folded);
            emit(Slide.Kind.GATE, List.of(), diagram, row);
        }
        folded.children().forEach(this::add);
        flush();
        fold = outer;
        diagram = beside;
        heading = above;
    }

    private void addText(Block piece) {
        if (passage.stream().mapToInt(Passages::weight).sum() + Passages.weight(piece) > Passages.MOST_WEIGHT) {
            flush();
        }
        passageRow = passage.isEmpty() ? row : passageRow;
        passage.add(piece);
    }

    private void flush() {
        if (!passage.isEmpty()) {
            emit(Slide.Kind.TEXT, List.copyOf(passage), diagram, passageRow);
            passage.clear();
        }
    }

    private void emit(Slide.Kind kind, List<Block> text, Optional<Diagram> board, int from) {
        slides.add(new Slide(kind, heading, text, board, fold, from));
        headingShown = true;
    }
}
