package igroteka.ui.board;

import igroteka.picture.Element;
import igroteka.picture.Point;
import igroteka.picture.Surface;
import igroteka.ui.kit.Look;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/**
 * A canvas that remembers its frame, so that the next one can be painted only where it differs. A PC that draws in
 * software cannot stroke every piece of a board sixty times a second.
 */
final class Easel extends Canvas {
    /** More patches than this cost more than one painting of the whole. */
    private static final int MOST_PATCHES = 16;

    private final Look look;
    private Fit fit = new Fit(0, Point.ORIGIN);
    private List<Dab> shown = List.of();
    private Map<Element, Patch> reaches = Map.of();

    Easel(Look look) {
        this.look = look;
    }

    /** Paints a frame on the cleared canvas. */
    void paint(List<Dab> frame, Fit placing) {
        fit = placing;
        shown = frame;
        reaches = Map.of();
        getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
        Surface surface = new CanvasSurface(getGraphicsContext2D(), fit, look);
        frame.forEach(dab -> dab.paint(surface));
    }

    /** Turns the frame that is on the canvas into another, and returns the patches that were painted for it. */
    List<Patch> retouch(List<Dab> frame, Fit placing) {
        Patch whole = new Patch(0, 0, (int) Math.ceil(getWidth()), (int) Math.ceil(getHeight()));
        List<Patch> patches = placing.equals(fit) ? patches(frame, whole) : List.of(whole);
        if (patches.size() > MOST_PATCHES || area(patches) > area(List.of(whole)) / 2) {
            paint(frame, placing);
            return List.of(whole);
        }
        Map<Element, Patch> next = new IdentityHashMap<>();
        frame.forEach(dab -> next.put(dab.element(), reach(dab)));
        reaches = next;
        shown = frame;
        patches.forEach(this::repaint);
        return patches;
    }

    private static long area(List<Patch> patches) {
        return patches.stream()
                .mapToLong(patch -> (long) patch.width() * patch.height())
                .sum();
    }

    /** Rectangles that do not meet, and cover all that differs. */
    private List<Patch> patches(List<Dab> frame, Patch whole) {
        List<Patch> patches = new ArrayList<>();
        for (Dab dab : Dab.difference(shown, frame)) {
            Patch reach = reach(dab);
            if (reach.meets(whole) && patches.size() <= MOST_PATCHES) {
                add(reach.within(whole), patches);
            }
        }
        return patches;
    }

    private static void add(Patch patch, List<Patch> patches) {
        for (int i = 0; i < patches.size(); i++) {
            if (patches.get(i).meets(patch)) {
                add(patch.union(patches.remove(i)), patches);
                return;
            }
        }
        patches.add(patch);
    }

    private Patch reach(Dab dab) {
        Patch known = reaches.get(dab.element());
        return known != null ? known : Patch.of(dab.element(), fit, look::say);
    }

    /** A clip on whole pixels costs nothing and leaves no seam. */
    private void repaint(Patch patch) {
        GraphicsContext graphics = getGraphicsContext2D();
        graphics.clearRect(patch.left(), patch.top(), patch.width(), patch.height());
        graphics.save();
        graphics.beginPath();
        graphics.rect(patch.left(), patch.top(), patch.width(), patch.height());
        graphics.clip();
        Surface surface = new CanvasSurface(graphics, fit, look);
        for (Dab dab : shown) {
            if (reach(dab).meets(patch)) {
                dab.paint(surface);
            }
        }
        graphics.restore();
    }
}
