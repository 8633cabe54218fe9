package igroteka.book;

import java.util.List;
import java.util.Optional;

/**
 * One screen of a projected chapter.
 *
 * @param passage a few lines of the text; empty on the slide that brings a diagram in
 * @param diagram the board beside the passage
 * @param fold the fold that this slide is the gate to, or is hidden behind
 * @param row the number of the chapter's top-level block that it starts in
 */
public record Slide(
        Kind kind, String heading, List<Block> passage, Optional<Diagram> diagram, Optional<Block.Fold> fold, int row) {
    public enum Kind {
        TEXT,
        /** A diagram with its task. */
        BOARD,
        /** Stands for a fold, and says only that there is an answer. */
        GATE
    }

    /** Whether it must not be shown until its fold is opened. */
    public boolean secret() {
        return fold.isPresent() && kind != Kind.GATE;
    }
}
