package igroteka.game;

import igroteka.picture.Picture;
import igroteka.text.Message;
import java.util.List;
import java.util.function.Supplier;

/** How a fact was found, and the boards that bear it out. */
public record Evidence(Message method, List<Group> groups) {
    /** Boards that belong together, such as one family. */
    public record Group(Message title, List<Sample> samples) {}

    /**
     * One board, drawn when it comes into view.
     *
     * @param solution its {@link Game#solution}, by which those that the reader has found are marked; or empty
     */
    public record Sample(Message caption, Supplier<Picture> picture, String solution) {}
}
