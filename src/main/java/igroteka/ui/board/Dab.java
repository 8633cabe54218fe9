package igroteka.ui.board;

import igroteka.picture.Element;
import igroteka.picture.Picture;
import igroteka.picture.Surface;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An element as one frame shows it. */
record Dab(Element element, double opacity) {
    /** The frame of a picture at rest. */
    static List<Dab> of(Picture picture) {
        return picture.elements().stream().map(element -> new Dab(element, 1)).toList();
    }

    /** What is left of two frames without the dabs that both have in the same order. */
    static List<Dab> difference(List<Dab> before, List<Dab> after) {
        Map<Dab, Integer> places = new HashMap<>();
        for (int place = 0; place < before.size(); place++) {
            places.putIfAbsent(before.get(place), place);
        }
        List<Dab> different = new ArrayList<>();
        BitSet kept = new BitSet();
        for (Dab dab : after) {
            int next = kept.length();
            int place = next < before.size() && before.get(next).equals(dab) ? next : places.getOrDefault(dab, -1);
            if (place >= next) {
                kept.set(place);
            } else {
                different.add(dab);
            }
        }
        kept.flip(0, before.size());
        kept.stream().forEach(place -> different.add(before.get(place)));
        return different;
    }

    void paint(Surface surface) {
        element.paint(surface, opacity);
    }
}
