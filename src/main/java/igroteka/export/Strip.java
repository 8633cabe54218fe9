package igroteka.export;

import igroteka.picture.Box;
import igroteka.picture.Picture;
import igroteka.picture.Sketch;
import java.util.ArrayList;
import java.util.List;

/** Several pictures side by side at one height, as a chapter's opening picture has them. */
public final class Strip {
    private static final double HEIGHT = 8;
    private static final double GAP = 0.5;

    private Strip() {}

    public static Picture of(List<Picture> pictures) {
        if (pictures.size() == 1) {
            return pictures.get(0);
        }
        List<Box> boxes = new ArrayList<>();
        for (Picture picture : pictures) {
            double left = boxes.isEmpty() ? 0 : boxes.get(boxes.size() - 1).right() + GAP;
            boxes.add(new Box(
                    left,
                    0,
                    HEIGHT * picture.bounds().width() / picture.bounds().height(),
                    HEIGHT));
        }
        Sketch sketch =
                new Sketch(boxes.stream().reduce(Box::union).orElseThrow().grown(GAP));
        for (int i = 0; i < pictures.size(); i++) {
            sketch.inset(pictures.get(i), boxes.get(i));
        }
        return sketch.finish();
    }
}
