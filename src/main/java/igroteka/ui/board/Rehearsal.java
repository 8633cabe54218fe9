package igroteka.ui.board;

import igroteka.book.Diagram;
import igroteka.book.Setup;
import igroteka.game.Game;
import igroteka.game.Typing;
import igroteka.picture.Picture;
import igroteka.study.SavedBoard;
import igroteka.study.Session;
import igroteka.study.Thinker;
import igroteka.text.BadInput;
import igroteka.text.Translator;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A move on a board that nobody sees. The first move of a run loads and links so much code that the window would
 * stall, so it is made on another thread while the reader is still choosing theirs.
 */
final class Rehearsal {
    private static final int MOST_PICKS = 4;
    private static final int FRAMES = 8;

    /** Belongs to the window's thread. */
    private static final Set<String> REHEARSED = new HashSet<>();

    private static final Thinker THOUGHTLESS = new Thinker() {
        @Override
        public <T> void think(Supplier<T> work, Consumer<T> then) {
            // Searches belong to the one worker.
        }

        @Override
        public void pause(Runnable then) {
            // Nothing follows the one move.
        }

        @Override
        public void cancel() {
            // No thought was begun.
        }
    };

    private Rehearsal() {}

    /** Rehearses in the background, once for each game. A failure is left for the real move to meet and report. */
    static void begin(Setup<?, ?> setup, Translator words) {
        if (REHEARSED.add(setup.type().name())) {
            ForkJoinPool.commonPool().submit(() -> run(setup.diagram(), words));
        }
    }

    /** Returns the unseen board. */
    static Session<?, ?> run(Diagram diagram, Translator words) {
        Session<?, ?> unseen = Session.of(Setup.of(diagram), THOUGHTLESS);
        Picture before = unseen.picture();
        unseen.overlays().touch();
        int plies = unseen.history().plies();
        for (int i = 0; i < MOST_PICKS && unseen.history().plies() == plies; i++) {
            unseen.hand().offered().stream().findFirst().ifPresent(unseen::pick);
        }
        Tween tween = new Tween(before, unseen.picture());
        for (int frame = 0; frame < FRAMES; frame++) {
            Dab.difference(tween.frame((double) frame / FRAMES), tween.frame((frame + 1.0) / FRAMES));
        }
        words.say(unseen.news());
        reread(unseen);
        // The journal gives a saved board a random id, and the source of those is slow to start.
        SavedBoard.of(unseen).ifPresent(board -> UUID.randomUUID());
        return unseen;
    }

    /** The reader may type their move. */
    private static <P, M> void reread(Session<P, M> unseen) {
        Game<P, M> game = unseen.setup().game();
        unseen.history().lastMove().ifPresent(move -> {
            P before = unseen.history().previous().position();
            BadInput.ignoring(() -> Typing.legalMove(game, before, game.writeMove(before, move)));
        });
    }
}
