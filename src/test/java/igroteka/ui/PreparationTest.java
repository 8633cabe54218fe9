package igroteka.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.study.Session;
import igroteka.ui.kit.BackgroundThinker;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PreparationTest extends WindowTest {
    /** Work that ends only by an interrupt. */
    private static final class Endless implements Runnable {
        private final AtomicInteger starts = new AtomicInteger();
        private final AtomicBoolean interrupted = new AtomicBoolean();

        @Override
        public void run() {
            starts.incrementAndGet();
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException e) {
                interrupted.set(true);
            }
        }
    }

    @Test
    void oneBoardsPreparationGivesWayToAnothersThought() {
        openAt("first-move");
        Endless work = new Endless();
        BackgroundThinker thinker = new BackgroundThinker();
        interact(() -> thinker.prepare(work));
        await(() -> work.starts.get() == 1);
        interact(() -> thinker.prepare(work));
        assertFalse(work.interrupted.get(), "a click after the pointer's arrival does not start it afresh");

        AtomicInteger answer = new AtomicInteger();
        interact(() -> new BackgroundThinker().think(() -> 42, answer::set));
        await(() -> answer.get() == 42);
        assertTrue(work.interrupted.get());
        assertEquals(1, work.starts.get());
    }

    @Test
    void aReplyThatTookLongerThanThePauseIsNotKeptWaiting() {
        openAt("first-move");
        AtomicBoolean slow = new AtomicBoolean();
        AtomicBoolean quick = new AtomicBoolean();

        assertEquals(List.of(true, false), onFx(() -> {
            new BackgroundThinker().pause(Duration.ofSeconds(1), () -> slow.set(true));
            new BackgroundThinker().pause(Duration.ofMillis(1), () -> quick.set(true));
            return List.of(slow.get(), quick.get());
        }));
        await(quick::get);
    }

    @Test
    void aSearchThatWaitsForTheGlideIsDroppedWithTheThought() {
        openAt("first-move");
        AtomicBoolean dropped = new AtomicBoolean();
        AtomicBoolean kept = new AtomicBoolean();

        assertFalse(onFx(() -> {
            BackgroundThinker thinker = new BackgroundThinker();
            thinker.settle(() -> dropped.set(true));
            thinker.cancel();
            thinker.settle(() -> kept.set(true));
            return kept.get();
        }));
        await(kept::get);
        assertFalse(dropped.get());
    }

    @Test
    void thePointersArrivalAtAPuzzleSetsTheWorkerToPrepareForIt() {
        Session<?, ?> session = openAt("first-move");
        moveTo(1, 1);
        Endless earlier = new Endless();
        interact(() -> new BackgroundThinker().prepare(earlier));
        await(() -> earlier.starts.get() == 1);
        moveTo(place("a1"));
        await(earlier.interrupted::get);
        assertTrue(onFx(() -> session.acceptsMoves() && !session.thinking() && !session.helped()));
    }
}
