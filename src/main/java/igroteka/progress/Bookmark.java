package igroteka.progress;

import igroteka.book.Block;
import igroteka.book.Chapter;

/**
 * A place in a chapter, counted from a heading so that edits elsewhere do not move it.
 *
 * @param anchor the nearest heading above; empty for the top of the chapter
 * @param below how many blocks further down the place is
 */
public record Bookmark(String chapter, String anchor, int below) {
    public static Bookmark at(Chapter chapter, int block) {
        for (int row = Math.min(block, chapter.blocks().size() - 1); row >= 0; row--) {
            if (chapter.blocks().get(row) instanceof Block.Heading heading
                    && chapter.find(heading.anchor()).orElse(-1) == row) {
                return new Bookmark(chapter.id(), heading.anchor(), block - row);
            }
        }
        return new Bookmark(chapter.id(), "", block);
    }

    /** The number of the block in the chapter as it now is; the top, if the heading has gone. */
    public int block(Chapter now) {
        int heading = anchor.isEmpty() ? 0 : now.find(anchor).orElse(-1);
        return heading < 0 ? 0 : Math.max(0, Math.min(now.blocks().size() - 1, heading + below));
    }
}
