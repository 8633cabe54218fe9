package igroteka.ui.learner;

import igroteka.book.Chapter;
import java.nio.file.Path;
import java.util.Optional;

/** Those who share the computer, as the screens about them see them. */
public interface Learners {
    /** The name of the one at the window; nothing for a guest. */
    Optional<String> name();

    void showNames();

    void showTasks(Chapter chapter);

    /** Hands the window to a learner, new or known, who may take over what was solved under no name. */
    void choose(String name, boolean withGuestsWork);

    void exportTo(Path file);

    /** Merges a file into the journal of the learner whom it names, or else of the present one, and turns to them. */
    void importFrom(Path file);
}
