package igroteka.games.codes;

import java.util.Optional;

/** Notes with the question that waits for its answer, if there is one. */
record Pending(Notes notes, Optional<Code> question) {}
