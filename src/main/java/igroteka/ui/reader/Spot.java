package igroteka.ui.reader;

/**
 * A place in the book.
 *
 * @param block the number of a top-level block of the chapter
 */
public record Spot(String chapter, int block) {}
