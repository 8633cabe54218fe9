package igroteka.games.logic;

import igroteka.game.Overlay;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.text.Message;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Heaps as rows of pebbles on trays, with their sizes in binary beside them on request.
 *
 * @param first the heaps at the start, which fix the room that each is given
 */
record HeapsPicture(List<Integer> first, List<Integer> heaps) {
    static final Overlay BINARY = new Overlay("binary", Message.of("logic.nim.binary"), Overlay.Kind.REVEALING);
    static final Overlay GROUPS = new Overlay("groups", Message.of("logic.nim.groups"), Overlay.Kind.REVEALING);
    static final Sprite PEBBLE = Sprite.drawn(
            "pebble",
            new Shape(
                    Contour.parse(
                            "M14 54 C12 30 34 17 56 19 C78 21 89 38 86 57 C83 76 64 83 46 82 C28 81 15 72 14 54 Z"),
                    Ink.fill(Role.GREY).edged(Role.BLACK_PIECE, 3)),
            new Shape(
                    Contour.parse("M28 46 C30 37 39 31 50 31"),
                    Ink.stroke(Role.WHITE_PIECE, 5).faded(0.7)));

    private static final int LINE = 8;
    private static final double GAP = 0.3;
    private static final double DIGIT = 0.75;

    /** The pick of a stone, counted from zero. */
    static String pick(int heap, int stone) {
        return (heap + 1) + "." + (stone + 1);
    }

    private int largest() {
        return Math.max(1, Collections.max(first));
    }

    private int perLine() {
        return Math.max(5, Math.min(largest(), largest() > 4 * LINE || first.size() > 3 ? 2 * LINE : LINE));
    }

    private int lines(int heap) {
        return Math.max(1, (first.get(heap) + perLine() - 1) / perLine());
    }

    private double top(int heap) {
        return IntStream.range(0, heap).mapToDouble(above -> lines(above) + GAP).sum();
    }

    private Point centre(int heap, int stone) {
        int line = stone / perLine();
        return new Point(stone % perLine() + 0.5, top(heap) + line + 0.5);
    }

    private int digits() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(largest());
    }

    /** Draws the heaps; a {@code group} above zero frames the stones so many at a time. */
    Picture draw(boolean binary, int group) {
        double width = perLine() + 1.1 + (binary ? digits() * DIGIT + 0.2 : 0);
        Sketch sketch = new Sketch(Box.spanning(
                new Point(-1.1, binary ? -0.8 : -GAP), new Point(width, top(heaps.size()) + (binary ? 0.7 : 0))));
        for (int heap = 0; heap < heaps.size(); heap++) {
            int stones = heaps.get(heap);
            Box tray = new Box(-0.08, top(heap) - 0.04, perLine() + 0.16, lines(heap) + 0.08);
            sketch.draw(Contour.rounded(tray, 0.3), Ink.fill(Role.LIGHT_SQUARE).edged(Role.WOOD_LINE, 0.025))
                    .write("№" + (heap + 1), new Point(-0.6, tray.centre().y()), 0.34, Role.FAINT)
                    .write(stones, new Point(perLine() + 0.6, tray.centre().y()), 0.55, Role.INK);
            for (int stone = 0; stone < stones; stone++) {
                sketch.piece(PEBBLE, centre(heap, stone), 0.95, pick(heap, stone))
                        .target(
                                pick(heap, stone),
                                Contour.rounded(Box.around(centre(heap, stone), 1, 1), 0.3),
                                Message.of("logic.nim.take", heap + 1, stones - stone));
            }
            for (int from = 0; from < stones && (binary || group > 0); ) {
                int size = binary ? Integer.highestOneBit(stones - from) : group;
                if (from + size <= stones) {
                    frame(sketch, heap, from, from + size);
                }
                from += size;
            }
        }
        if (binary) {
            columns(sketch);
        }
        return sketch.finish();
    }

    /** Threads some stones together, as beads. */
    private void frame(Sketch sketch, int heap, int from, int to) {
        for (int stone = from; stone < to; stone = (stone / perLine() + 1) * perLine()) {
            int last = Math.min(to, (stone / perLine() + 1) * perLine()) - 1;
            Box box = Box.spanning(
                    centre(heap, stone).plus(stone > from ? -0.58 : -0.45, -0.44),
                    centre(heap, last).plus(last < to - 1 ? 0.58 : 0.45, 0.44));
            Ink ink = Ink.stroke(Role.BLUE, 0.05);
            sketch.draw(Contour.rounded(box, 0.25), stone > from || last < to - 1 ? ink.dashes() : ink);
        }
    }

    private void columns(Sketch sketch) {
        double bottom = top(heaps.size());
        for (int digit = 0; digit < digits(); digit++) {
            int weight = 1 << (digits() - 1 - digit);
            double x = perLine() + 1.2 + (digit + 0.5) * DIGIT;
            boolean odd = (Nim.nimSum(heaps) & weight) != 0;
            Box column = Box.spanning(new Point(x - 0.33, -0.7), new Point(x + 0.33, bottom + 0.6));
            sketch.draw(Contour.rounded(column, 0.15), odd ? Ink.stroke(Role.BAD, 0.06) : Ink.stroke(Role.RULING, 0.03))
                    .write(weight, new Point(x, -0.35), 0.36, Role.FAINT)
                    .draw(
                            Contour.line(new Point(x - 0.33, bottom - 0.15), new Point(x + 0.33, bottom - 0.15)),
                            Ink.stroke(Role.INK, 0.03))
                    .write(odd ? 1 : 0, new Point(x, bottom + 0.22), 0.5, odd ? Role.BAD : Role.GOOD);
            for (int heap = 0; heap < heaps.size(); heap++) {
                boolean set = (heaps.get(heap) & weight) != 0;
                sketch.write(
                        set ? 1 : 0, new Point(x, top(heap) + lines(heap) / 2.0), 0.5, set ? Role.INK : Role.FAINT);
            }
        }
        sketch.note(Message.of("logic.nim-sum", Nim.nimSum(heaps)));
    }
}
