package igroteka.ui;

import igroteka.book.Diagram;
import igroteka.book.Setup;
import igroteka.study.Attempt;
import igroteka.study.Session;
import igroteka.study.Still;
import igroteka.ui.kit.BackgroundThinker;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The sessions of the diagrams that the reader has been at lately, so that a board is as they left it. */
final class Sessions {
    /** A session may hold a solver's tables, so only so many are kept. */
    private static final int MOST_KEPT = 40;

    private final Map<Diagram, Session<?, ?>> kept = new LinkedHashMap<>(MOST_KEPT, 1, true);
    private final Consumer<Attempt> journal;

    Sessions(Consumer<Attempt> journal) {
        this.journal = journal;
    }

    Session<?, ?> of(Diagram diagram) {
        Session<?, ?> session = kept.get(diagram);
        return session == null ? start(diagram, Map.of()) : session;
    }

    Session<?, ?> start(Diagram diagram, Map<String, String> rules) {
        Session<?, ?> session = Session.of(Setup.adjusted(diagram, rules), new BackgroundThinker());
        session.onAttempt(journal);
        rehearse(session.setup());
        if (kept.size() >= MOST_KEPT) {
            kept.remove(kept.entrySet().stream()
                    .filter(entry -> !entry.getValue().canUndo())
                    .findFirst()
                    .orElse(kept.entrySet().iterator().next())
                    .getKey());
        }
        kept.put(diagram, session);
        return session;
    }

    /** A game may lay an overlay out once and keep it, which is better done before the reader asks and on another thread. */
    private static <P, M> void rehearse(Setup<P, M> setup) {
        setup.game()
                .overlays()
                .forEach(overlay ->
                        CompletableFuture.runAsync(() -> Still.of(setup, setup.start(), Set.of(overlay.name()))));
    }
}
