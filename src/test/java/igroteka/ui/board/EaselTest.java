package igroteka.ui.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import igroteka.book.BookReader;
import igroteka.book.Diagram;
import igroteka.book.Key;
import igroteka.book.Setup;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.study.Session;
import igroteka.ui.WindowTest;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.image.PixelFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A retouched canvas is compared with one that is painted whole. */
class EaselTest extends WindowTest {
    private static final int SIDE = 320;
    private static final Patch WHOLE = new Patch(0, 0, SIDE, SIDE);

    /** Of 255. A curve that a patch cuts is smoothed a little differently. */
    private static final int UNSEEN = 48;

    @BeforeEach
    void openWindow() {
        openAt("first-move");
    }

    private Easel easel(List<Dab> frame, Fit fit) {
        Easel easel = new Easel(window.look());
        easel.setWidth(SIDE);
        easel.setHeight(SIDE);
        easel.paint(frame, fit);
        return easel;
    }

    private static int[] pixels(Easel easel) {
        int[] pixels = new int[SIDE * SIDE];
        easel.snapshot(null, null)
                .getPixelReader()
                .getPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbInstance(), pixels, 0, SIDE);
        return pixels;
    }

    private static int greatestDifference(Easel one, Easel other) {
        int[] first = pixels(one);
        int[] second = pixels(other);
        return IntStream.range(0, 3 * first.length)
                .map(i -> Math.abs((first[i / 3] >> i % 3 * 8 & 255) - (second[i / 3] >> i % 3 * 8 & 255)))
                .max()
                .orElseThrow();
    }

    @Test
    void theFirstMoveOfEveryGameLooksTheSameInPatches() {
        Set<String> games = new HashSet<>();
        int patched = 0;
        for (Diagram diagram : BookReader.builtIn().diagrams()) {
            if (games.add(diagram.text(Key.GAME).orElseThrow())) {
                Picture before = Session.repeatable(Setup.of(diagram)).picture();
                Picture after = Rehearsal.run(diagram, window.look().words()).picture();
                patched += onFx(() -> compare(diagram.id(), before, after)) ? 1 : 0;
            }
        }
        assertTrue(patched > games.size() / 2, patched + " of " + games.size() + " moves were painted in patches");
    }

    /** Returns whether the last frame needed some patches, and not the whole. */
    private boolean compare(String id, Picture before, Picture after) {
        Tween tween = new Tween(before, after);
        Fit fit = Fit.of(after.bounds(), SIDE, SIDE);
        Easel easel = easel(Dab.of(before), Fit.of(before.bounds(), SIDE, SIDE));
        easel.retouch(tween.frame(0.3), fit);
        List<Patch> patches = easel.retouch(tween.frame(0.8), fit);
        int difference = greatestDifference(easel, easel(tween.frame(0.8), fit));
        assertTrue(difference <= UNSEEN, id + " differs by " + difference);
        return !patches.isEmpty() && !patches.contains(WHOLE);
    }

    @Test
    void twoThingsThatOnlyChangeTheirOrderArePaintedAgainAndNothingElseIs() {
        Dab dark = square(new Box(10, 10, 20, 20), Role.INK);
        Dab light = square(new Box(10, 10, 20, 20), Role.PAPER);
        Dab far = square(new Box(200, 200, 20, 20), Role.INK);
        Fit fit = Fit.of(new Box(0, 0, SIDE, SIDE), SIDE, SIDE);
        interact(() -> {
            Easel easel = easel(List.of(dark, light, far), fit);
            assertEquals(List.of(), easel.retouch(List.of(dark, light, far), fit));
            assertEquals(List.of(new Patch(9, 9, 31, 31)), easel.retouch(List.of(light, dark, far), fit));
            assertEquals(0, greatestDifference(easel, easel(List.of(dark, far), fit)));
        });
    }

    private static Dab square(Box box, Role role) {
        return new Dab(new Shape(Contour.rectangle(box), Ink.fill(role)), 1);
    }
}
