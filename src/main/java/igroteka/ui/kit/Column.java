package igroteka.ui.kit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/**
 * A scrolling column whose rows are built as they come into view and dropped as they leave it. Its place is a row and
 * an offset into it, so measuring other rows, or resizing the window, never makes the text jump.
 */
public final class Column extends Region {
    private static final double GUESSED_HEIGHT = 90;
    private static final double LINE_STEP = 48;
    private static final double WHEEL_GAIN = 2;

    /** Rows this near the edge are kept, so that Tab can reach them. */
    private static final double OVERSCAN = 240;

    private final IntFunction<Node> builder;
    private final double[] heights;
    private final SortedMap<Integer, Node> rows = new TreeMap<>();
    private final ScrollBar bar = new ScrollBar();
    private final Rectangle clip = new Rectangle();
    private final double widest;
    private final double tailShare;
    private Runnable onScroll = () -> {};
    private int first;
    private double offset;
    private boolean settingBar;

    /**
     * @param widest the greatest width of a row; a row whose own maximum is less is centred
     * @param tailShare how much of the view may be empty below the last row
     */
    public Column(int count, IntFunction<Node> builder, double widest, double tailShare) {
        this.builder = builder;
        this.widest = widest;
        this.tailShare = tailShare;
        heights = new double[count];
        Arrays.fill(heights, GUESSED_HEIGHT);
        getStyleClass().add("column");
        setClip(clip);
        setFocusTraversable(true);
        bar.setOrientation(Orientation.VERTICAL);
        bar.setUnitIncrement(LINE_STEP);
        bar.valueProperty().addListener((property, old, value) -> dragTo(value.doubleValue()));
        getChildren().add(bar);
        addEventHandler(ScrollEvent.SCROLL, this::wheel);
        addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        setOnMousePressed(event -> requestFocus());
    }

    /** A plain list that takes all the room left in its box. */
    public static Column listing(List<Supplier<Node>> rows) {
        Column column = new Column(rows.size(), row -> rows.get(row).get(), Integer.MAX_VALUE, 0);
        column.getStyleClass().add("rows");
        column.setPrefWidth(0);
        VBox.setVgrow(column, Priority.ALWAYS);
        return column;
    }

    /** The listener runs after every layout, when {@link #top} is up to date. */
    public void onScroll(Runnable listener) {
        onScroll = listener;
    }

    /** The row at the top of the view. */
    public int firstRow() {
        return first;
    }

    /** Where a row's top is in the view; very far off for a row that is not built. */
    public double top(int row) {
        Node node = rows.get(row);
        return node != null ? node.getLayoutY() : row < first ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    /** Puts a row's top so far below the top of the view. */
    public void scrollTo(int row, double below) {
        first = Math.max(0, Math.min(heights.length - 1, row));
        offset = -below;
        requestLayout();
    }

    public void scrollBy(double pixels) {
        offset += pixels;
        requestLayout();
    }

    /** Builds the rows in view again, because what they show has changed. */
    public void rebuild() {
        rebuild(row -> true);
    }

    public void rebuild(IntPredicate changed) {
        rows.entrySet().removeIf(row -> changed.test(row.getKey()) && drop(row.getValue()));
        requestLayout();
    }

    public void wheel(ScrollEvent event) {
        if (!event.isShortcutDown()) {
            scrollBy(-event.getDeltaY() * (event.isDirect() ? 1 : WHEEL_GAIN));
            event.consume();
        }
    }

    /** Scrolls if this is one of the keys that do. */
    public void key(KeyEvent event) {
        double page = getHeight() - 2 * LINE_STEP;
        switch (event.getCode()) {
            case DOWN -> scrollBy(LINE_STEP);
            case UP -> scrollBy(-LINE_STEP);
            case PAGE_DOWN -> scrollBy(page);
            case PAGE_UP -> scrollBy(-page);
            case HOME -> scrollTo(0, 0);
            case END -> scrollTo(heights.length - 1, 0);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void dragTo(double position) {
        if (!settingBar) {
            first = 0;
            offset = position;
            while (first < heights.length - 1 && offset >= heights[first]) {
                offset -= heights[first++];
            }
            requestLayout();
        }
    }

    private double room() {
        return Math.max(1, Math.min(widest, getWidth() - snappedLeftInset() - snappedRightInset()));
    }

    private double measure(int row) {
        Node node = rows.get(row);
        if (node == null) {
            node = builder.apply(row);
            // Children stay in reading order, which is the order of Tab.
            getChildren().add(rows.headMap(row).size(), node);
            rows.put(row, node);
            node.applyCss();
            keepInViewWhenFocused(row, node);
        }
        heights[row] = snapSizeY(node.prefHeight(Math.min(room(), node.maxWidth(-1))));
        return heights[row];
    }

    private void keepInViewWhenFocused(int row, Node node) {
        node.focusWithinProperty().addListener((property, old, focused) -> {
            boolean byKeyboard = focused
                    && getScene() != null
                    && getScene().getFocusOwner() != null
                    && getScene().getFocusOwner().isFocusVisible();
            if (byKeyboard && (top(row) < 0 || top(row) + heights[row] > getHeight())) {
                scrollTo(row, Math.max(0, (getHeight() - heights[row]) / 2));
            }
        });
    }

    /** Makes the first row the one that the top of the view falls in. */
    private void settle() {
        while (offset < 0 && first > 0) {
            offset += measure(--first);
        }
        offset = Math.max(0, offset);
        while (first < heights.length - 1 && offset >= measure(first)) {
            offset -= heights[first++];
        }
    }

    @Override
    protected void layoutChildren() {
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        if (heights.length == 0) {
            return;
        }
        settle();
        double bottom = -offset;
        int last = first - 1;
        while (last < heights.length - 1 && bottom < getHeight() + OVERSCAN) {
            bottom += measure(++last);
        }
        if (last == heights.length - 1 && bottom < getHeight() * (1 - tailShare)) {
            offset -= getHeight() * (1 - tailShare) - bottom;
            settle();
        }
        place(Math.max(0, first - 1), last);
        placeBar();
        onScroll.run();
    }

    private void place(int from, int to) {
        double y = snapPositionY(-offset) - (from < first ? measure(from) : 0);
        for (int row = from; row <= to; row++) {
            double height = measure(row);
            Node node = Objects.requireNonNull(rows.get(row));
            double width = Math.min(room(), node.maxWidth(-1));
            node.resizeRelocate(snapPositionX((getWidth() - width) / 2), y, width, height);
            y += height;
        }
        rows.entrySet().removeIf(row -> (row.getKey() < from || row.getKey() > to) && drop(row.getValue()));
    }

    private boolean drop(Node row) {
        if (row.isFocusWithin()) {
            requestFocus();
        }
        return getChildren().remove(row);
    }

    private void placeBar() {
        double total = Arrays.stream(heights).sum();
        double range = total - getHeight() * (1 - tailShare);
        settingBar = true;
        bar.setVisible(range > 1);
        bar.setMax(Math.max(1, range));
        bar.setVisibleAmount(Math.max(1, range) * getHeight() / (range + getHeight()));
        bar.setBlockIncrement(getHeight());
        bar.setValue(Arrays.stream(heights, 0, first).sum() + offset);
        settingBar = false;
        bar.resizeRelocate(getWidth() - bar.prefWidth(-1), 0, bar.prefWidth(-1), getHeight());
    }

    @Override
    protected double computePrefWidth(double height) {
        return widest;
    }

    @Override
    protected double computePrefHeight(double width) {
        return GUESSED_HEIGHT;
    }
}
