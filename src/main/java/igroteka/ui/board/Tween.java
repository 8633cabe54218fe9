package igroteka.ui.board;

import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Crossing;
import igroteka.picture.Element;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Piece;
import igroteka.picture.Point;
import igroteka.picture.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The way from one picture to the next, found by comparing them: a piece that left one place and stands on another
 * glides, elements that share a key morph, whatever else came or went fades, and a change of bounds is a zoom. A move
 * over a glued edge goes the way that its picture says.
 */
final class Tween {
    /** An element on its way; one that only fades is its own start and end. */
    private record Change(Element from, Element to, double firstOpacity, double lastOpacity) {}

    private final Box fromBounds;
    private final Box toBounds;
    private final List<Change> changes = new ArrayList<>();
    private final List<Crossing> crossings;
    private boolean morphs;

    Tween(Picture from, Picture to) {
        fromBounds = from.bounds();
        toBounds = to.bounds();
        crossings = from.crossing().equals(to.crossing())
                ? List.of()
                : Stream.concat(
                                to.crossing().stream(),
                                from
                                        .crossing()
                                        .filter(way -> !way.from().equals(way.at(1)))
                                        .map(Crossing::reversed)
                                        .stream())
                        .toList();
        layer(from.ground(), to.ground());
        layer(from.pieces(), to.pieces());
        layer(from.over(), to.over());
    }

    private void layer(List<? extends Element> before, List<? extends Element> after) {
        Set<Element> old = new HashSet<>(before);
        Set<Element> kept = new HashSet<>(after);
        List<Element> gone = new ArrayList<>(
                before.stream().filter(element -> !kept.contains(element)).toList());
        Map<Element, Element> origins = new HashMap<>();
        List<? extends Element> fresh =
                after.stream().filter(element -> !old.contains(element)).toList();
        for (BiPredicate<Element, Element> same :
                List.<BiPredicate<Element, Element>>of(Tween::sameKey, Tween::sameSprite)) {
            for (Element element : fresh) {
                if (!origins.containsKey(element)) {
                    gone.stream()
                            .filter(other -> same.test(other, element))
                            .min(Comparator.comparingDouble(other -> distance(other, element)))
                            .ifPresent(origin -> {
                                gone.remove(origin);
                                origins.put(element, origin);
                                morphs |= element instanceof Shape;
                            });
                }
            }
        }
        // What fades out keeps its place among the rest: a vanishing board stays under the graph, a mark above the
        // board.
        Map<Element, Integer> places = new HashMap<>();
        IntStream.range(0, before.size()).forEach(place -> places.putIfAbsent(before.get(place), place));
        Deque<Element> leaving = new ArrayDeque<>(gone);
        for (Element element : after) {
            Element origin = origins.getOrDefault(element, element);
            while (!leaving.isEmpty() && places.getOrDefault(leaving.element(), 0) < places.getOrDefault(origin, -1)) {
                changes.add(new Change(leaving.element(), leaving.remove(), 1, 0));
            }
            changes.add(new Change(origin, element, old.contains(origin) ? 1 : 0, 1));
        }
        leaving.forEach(element -> changes.add(new Change(element, element, 1, 0)));
    }

    private static boolean sameKey(Element one, Element other) {
        if (one.key().isEmpty() || !one.key().equals(other.key())) {
            return false;
        }
        if (one instanceof Shape first && other instanceof Shape second) {
            return first.contour().segments().stream()
                    .map(Contour.Segment::kind)
                    .toList()
                    .equals(second.contour().segments().stream()
                            .map(Contour.Segment::kind)
                            .toList());
        }
        return sameSprite(one, other) || one instanceof Inscription && other instanceof Inscription;
    }

    private static boolean sameSprite(Element one, Element other) {
        return one instanceof Piece first
                && other instanceof Piece second
                && first.sprite().equals(second.sprite());
    }

    private static double distance(Element one, Element other) {
        return one instanceof Piece first && other instanceof Piece second
                ? first.at().distance(second.at())
                : 0;
    }

    /** Whether the whole view changes, which the eye needs longer to follow than a move. */
    boolean sweeping() {
        return morphs
                || !fromBounds.equals(toBounds)
                || (!crossings.isEmpty()
                        && changes.stream().anyMatch(change -> crossing(change).isPresent()));
    }

    Box bounds(double share) {
        return fromBounds.towards(toBounds, share);
    }

    List<Dab> frame(double share) {
        List<Dab> frame = new ArrayList<>(changes.size());
        for (Change change : changes) {
            double opacity = change.firstOpacity() + (change.lastOpacity() - change.firstOpacity()) * share;
            if (opacity > 0) {
                frame.add(new Dab(between(change, share), opacity));
            }
        }
        return frame;
    }

    private Optional<Crossing> crossing(Change change) {
        return change.from() instanceof Piece start
                        && change.to() instanceof Piece end
                        && change.firstOpacity() == change.lastOpacity()
                ? crossings.stream()
                        .filter(way ->
                                way.from().equals(start.at()) && way.at(1).equals(end.at()))
                        .findFirst()
                : Optional.empty();
    }

    private Element between(Change change, double share) {
        Optional<Crossing> crossing = crossings.isEmpty() ? Optional.empty() : crossing(change);
        return crossing.isPresent() && change.to() instanceof Piece piece
                ? new Piece(piece.sprite(), crossing.get().at(share), piece.size(), piece.key())
                : between(change.from(), change.to(), share);
    }

    private static Element between(Element from, Element to, double share) {
        if (from == to) {
            return to;
        }
        if (from instanceof Piece start && to instanceof Piece end) {
            return new Piece(
                    end.sprite(),
                    start.at().towards(end.at(), share),
                    start.size() + (end.size() - start.size()) * share,
                    end.key());
        }
        if (from instanceof Inscription start && to instanceof Inscription end) {
            return new Inscription(
                    end.text(),
                    start.at().towards(end.at(), share),
                    start.size() + (end.size() - start.size()) * share,
                    end.role(),
                    end.align(),
                    end.bold(),
                    end.key());
        }
        Iterator<Point> starts = ((Shape) from).contour().points().iterator();
        return new Shape(((Shape) to).contour().map(end -> starts.next().towards(end, share)), ((Shape) to).ink());
    }
}
