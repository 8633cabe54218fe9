package igroteka.ui.board;

import igroteka.book.Mode;
import igroteka.picture.Box;
import igroteka.picture.Choice;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Target;
import igroteka.study.Session;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;

/** The board itself: clicks, drags and keys become picks, the same way for every game. */
public final class BoardView extends StackPane {
    private static final double DRAG_THRESHOLD = 5;

    private final Session<?, ?> session;
    private final Look look;
    private final PictureView view;
    private final Spotlight spotlight;
    private final TextField typed = Controls.styled(new TextField(), "move-box");
    private Picture picture;

    /** JavaFX has no live regions, so a screen reader gets the news as the name of the focused board. */
    private String spoken = "";

    private Optional<Target> cursor = Optional.empty();
    private Optional<Grip> grip = Optional.empty();

    /**
     * A mouse button held down on a target.
     *
     * @param again whether the target was picked before this press, so that only a click, and not a drag, picks it again
     */
    private record Grip(Target target, Point2D pressed, boolean again) {}

    public BoardView(Session<?, ?> session, Look look) {
        this.session = session;
        this.look = look;
        picture = session.picture();
        view = new PictureView(picture, look);
        spotlight = new Spotlight(view);
        getStyleClass().add("board");
        getChildren().addAll(view, spotlight, typed);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(look.say("ui.board-help"));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnMouseMoved(event -> hover(targetAt(event)));
        setOnMouseExited(event -> hover(Optional.empty()));
        setOnKeyPressed(this::key);
        setOnKeyTyped(this::startTyping);
        focusedProperty()
                .addListener((property, old, focused) -> spotlight.show(focused ? cursor : Optional.empty(), true));
        setUpTyping();
    }

    /** Shows the session as it now stands. */
    public void refresh() {
        picture = session.picture();
        view.show(picture);
        cursor = cursor.flatMap(target -> picture.target(target.pick()));
        spotlight.show(isFocused() ? cursor : Optional.empty(), true);
        String news = look.words().say(session.news());
        if (!news.equals(spoken)) {
            spoken = news;
            setAccessibleText(news.isEmpty() ? look.say("ui.board-help") : news);
        }
    }

    public Picture picture() {
        return picture;
    }

    /** Where a target is on the screen. */
    public Optional<Point2D> locate(String pick) {
        return picture.target(pick)
                .map(target -> view.fit().toScreen(target.centre()))
                .map(point -> view.localToScreen(point.x(), point.y()));
    }

    private Point pointOf(MouseEvent event) {
        Point2D local = view.sceneToLocal(event.getSceneX(), event.getSceneY());
        return view.fit().toPicture(local.getX(), local.getY());
    }

    private Optional<Target> targetAt(MouseEvent event) {
        return picture.targetAt(pointOf(event));
    }

    private void hover(Optional<Target> target) {
        Optional<Target> live = target.filter(any -> session.acceptsMoves());
        setCursor(live.isPresent() ? Cursor.HAND : Cursor.DEFAULT);
        spotlight.show(live, false);
    }

    private void press(MouseEvent event) {
        requestFocus();
        event.consume();
        cursor = Optional.empty();
        Optional<Target> target = targetAt(event);
        if (session.overlays().touch()) {
            return;
        }
        if (event.getButton() != MouseButton.PRIMARY || target.isEmpty()) {
            session.hand().drop();
            return;
        }
        boolean again = inHand(target.get());
        if (!again) {
            session.pick(target.get().pick());
        }
        grip = target.filter(this::inHand).map(held -> new Grip(held, new Point2D(event.getX(), event.getY()), again));
    }

    private boolean inHand(Target target) {
        return !session.hand().picks().isEmpty()
                && session.hand().picks().get(session.hand().picks().size() - 1).equals(target.pick());
    }

    private static boolean moved(Grip held, MouseEvent event) {
        return held.pressed().distance(event.getX(), event.getY()) > DRAG_THRESHOLD;
    }

    private void drag(MouseEvent event) {
        grip.filter(held -> moved(held, event)).ifPresent(held -> {
            spotlight.show(targetAt(event), false);
            picture.pieceOn(held.target().pick())
                    .ifPresent(piece -> view.jumpTo(picture.withLifted(piece, pointOf(event))));
        });
    }

    private void release(MouseEvent event) {
        Optional<Grip> held = grip;
        grip = Optional.empty();
        if (held.isEmpty() || !inHand(held.get().target())) {
            return;
        }
        Optional<String> dropped = targetAt(event)
                .map(Target::pick)
                .or(() -> Optional.of(Choice.AWAY).filter(session.hand().offered()::contains));
        boolean elsewhere =
                dropped.isPresent() && !dropped.get().equals(held.get().target().pick());
        if (elsewhere || held.get().again() && !moved(held.get(), event)) {
            dropped.ifPresent(session::pick);
        }
        refresh();
    }

    private void key(KeyEvent event) {
        if (event.getTarget() != this || event.isAltDown() || event.isShortcutDown()) {
            return;
        }
        boolean stepping = session.mode() == Mode.SHOW && cursor.isEmpty();
        switch (event.getCode()) {
            case LEFT -> either(stepping, session::undo, () -> steer(-1, 0));
            case RIGHT -> either(stepping, session::redo, () -> steer(1, 0));
            case UP -> steer(0, -1);
            case DOWN -> steer(0, 1);
            case ENTER, SPACE ->
                either(
                        session.overlays().touch() || cursor.isEmpty(),
                        () -> steer(0, 0),
                        () -> session.pick(cursor.orElseThrow().pick()));
            case BACK_SPACE -> either(session.hand().picks().isEmpty(), session::undo, session.hand()::drop);
            case ESCAPE -> {
                if (session.hand().picks().isEmpty()) {
                    return;
                }
                session.hand().drop();
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private static void either(boolean condition, Runnable then, Runnable otherwise) {
        (condition ? then : otherwise).run();
    }

    /** The first arrow key puts the cursor on the bottom left target; each next one goes to the nearest that way. */
    private void steer(int right, int down) {
        session.overlays().touch();
        Box bounds = picture.bounds();
        Point from = cursor.map(Target::centre).orElse(new Point(bounds.left(), bounds.bottom()));
        boolean placed = cursor.isPresent();
        ToDoubleFunction<Target> ahead = target ->
                (target.centre().x() - from.x()) * right + (target.centre().y() - from.y()) * down;
        ToDoubleFunction<Target> aside = target -> Math.abs(
                (target.centre().x() - from.x()) * down + (target.centre().y() - from.y()) * right);
        Optional<Target> before = cursor;
        cursor = picture.targets().stream()
                .filter(target -> bounds.contains(target.centre()) && (!placed || ahead.applyAsDouble(target) > 1e-6))
                .min(Comparator.comparingDouble(
                        target -> target.centre().distance(from) + (placed ? 2 * aside.applyAsDouble(target) : 0)))
                .or(() -> before);
        spotlight.show(cursor, true);
        cursor.ifPresent(target -> setAccessibleText(look.say(target.name())));
    }

    private void setUpTyping() {
        typed.setVisible(false);
        typed.setAccessibleText(look.say("ui.type-move"));
        typed.setMaxWidth(look.em(12));
        StackPane.setAlignment(typed, Pos.BOTTOM_CENTER);
        typed.focusedProperty().addListener((property, old, focused) -> typed.setVisible(focused));
        typed.setOnAction(event -> {
            if (typed.getText().isBlank() || session.type(typed.getText())) {
                requestFocus();
            } else {
                typed.selectAll();
            }
        });
        typed.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                requestFocus();
            }
        });
    }

    /** A letter or a digit opens a box in which the whole move is typed. */
    private void startTyping(KeyEvent event) {
        if (event.getTarget() == this
                && !event.isShortcutDown()
                && !event.isAltDown()
                && event.getCharacter().matches("[\\p{L}\\p{N}]")) {
            event.consume();
            typed.setVisible(true);
            typed.requestFocus();
            typed.setText(event.getCharacter());
            typed.end();
        }
    }
}
