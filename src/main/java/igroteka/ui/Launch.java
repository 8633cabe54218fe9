package igroteka.ui;

import igroteka.book.Book;
import igroteka.book.Link;
import igroteka.progress.DataFolder;
import igroteka.text.Language;
import java.util.Optional;

/**
 * What the command line asks the window to open.
 *
 * @param learner whose progress and preferences to use, if one is named
 * @param language overrides the saved one, and starts at that language's first chapter if it differs from it
 * @param at a diagram or a chapter to start at
 * @param present whether to go straight to projection
 */
public record Launch(
        Book book,
        DataFolder data,
        Optional<String> learner,
        Optional<Language> language,
        Optional<Link> at,
        boolean present) {
    /** Opens for reading. */
    public Launch(
            Book book, DataFolder data, Optional<String> learner, Optional<Language> language, Optional<Link> at) {
        this(book, data, learner, language, at, false);
    }
}
