package igroteka.ui.present;

import igroteka.book.Chapter;
import igroteka.book.Setup;
import igroteka.book.Slide;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.kit.Shell;
import igroteka.ui.reader.BlockViews;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One slide: the heading and a passage in large type and, beside them, a board as tall as the screen allows. */
final class SlideView extends Region {
    /** On a screen 768 high this makes the text's type 29 pixels. */
    private static final double MAGNIFICATION = 1.72 / 768;

    private static final double CONTROLS_SHARE = 0.72;
    private static final double BOARD_SHARE = 0.61;
    private static final double MARGIN = 0.022;

    private final Fitted words;
    private final Fitted controls;
    private final Optional<Region> board;
    private final VBox below = Controls.styled(new VBox(), "slide-controls");

    SlideView(Shell shell, Chapter chapter, Slide slide, Optional<Region> board, Optional<Setup<?, ?>> setup) {
        this.board = board;
        Look look = shell.look();
        boolean onBoard = slide.kind() == Slide.Kind.BOARD;
        VBox text = Controls.styled(
                new VBox(Controls.text(
                        onBoard ? look.say(slide.diagram().orElseThrow().title()) : slide.heading(), "slide-heading")),
                "slide-text");
        if (onBoard) {
            setup.flatMap(Setup::assignment)
                    .ifPresent(task -> text.getChildren().add(Controls.text(look.say(task), "slide-task")));
        } else if (slide.kind() == Slide.Kind.GATE) {
            String summary = slide.fold().orElseThrow().summary();
            text.getChildren()
                    .addAll(
                            Controls.text(summary.isEmpty() ? look.say("ui.solution") : summary, "slide-task"),
                            Controls.text(look.say("classroom.gate"), "quiet"));
        }
        slide.passage().forEach(block -> text.getChildren().add(BlockViews.plain(shell, chapter, block)));
        words = new Fitted(text);
        controls = new Fitted(below);
        getChildren().addAll(words, controls);
        board.ifPresent(getChildren()::add);
        getStyleClass().add("slide");
    }

    /** Puts the verdict and the board's buttons under the text. */
    void setControls(Node... nodes) {
        below.getChildren().setAll(nodes);
    }

    double magnification() {
        return words.magnification();
    }

    @Override
    protected void layoutChildren() {
        double margin = MARGIN * getHeight();
        double height = getHeight() - 2 * margin;
        double factor = MAGNIFICATION * Math.min(getHeight(), getWidth() * 0.75);
        double side = board.isEmpty() ? 0 : Math.min(BOARD_SHARE * getWidth(), 1.15 * height);
        double left = board.isEmpty() ? getWidth() * 0.06 : margin;
        double width = getWidth() - side - 2 * left - (board.isEmpty() ? 0 : margin / 2);
        words.setLargest(board.isEmpty() ? 1.15 * factor : factor);
        controls.setLargest(CONTROLS_SHARE * factor);
        double under = Math.min(controls.wantedHeight(width), height / 2);
        words.resizeRelocate(left, margin, width, height - under - margin / 2);
        controls.resizeRelocate(left, margin + height - under, width, under);
        board.ifPresent(
                region -> region.resizeRelocate(getWidth() - side - margin / 2, margin / 2, side, height + margin));
    }
}
