package igroteka.ui.board;

import igroteka.book.Mode;
import igroteka.game.Spelt;
import igroteka.picture.Box;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Target;
import igroteka.study.Session;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;

/** The board itself: clicks, drags and keys become picks, the same way for every game. */
public final class BoardView extends StackPane {
    private static final PseudoClass THINKING = PseudoClass.getPseudoClass("thinking");

    private final Session<?, ?> session;
    private final Look look;
    private final PictureView view;
    private final Spotlight spotlight;
    private final TextField typed = Controls.styled(new TextField(), "move-box");
    private Picture picture;

    /** JavaFX has no live regions, so a screen reader gets the news as the name of the focused board. */
    private String spoken = "";

    private Optional<Target> cursor = Optional.empty();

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
        BoardMouse.attach(this, session, view, spotlight);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> cursor = Optional.empty());
        setOnKeyPressed(this::key);
        setOnKeyTyped(this::startTyping);
        focusedProperty()
                .addListener((property, old, focused) -> spotlight.show(focused ? cursor : Optional.empty(), true));
        Stream.of(hoverProperty(), focusWithinProperty())
                .forEach(sign -> sign.addListener((property, old, near) -> {
                    if (near) {
                        session.approach();
                        Rehearsal.begin(session.setup(), look.words());
                    }
                }));
        setUpTyping();
    }

    /** Shows the session as it now stands. */
    public void refresh() {
        picture = session.picture();
        view.show(picture);
        pseudoClassStateChanged(THINKING, session.thinking());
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

    private void key(KeyEvent event) {
        if (event.getTarget() != this || event.isAltDown() || event.isShortcutDown()) {
            return;
        }
        if (session.speller().active() && spell(event.getCode())) {
            event.consume();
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

    /** In a word game Enter sends the word, and Backspace erases letters but never takes a move back. */
    private boolean spell(KeyCode key) {
        if (key == KeyCode.BACK_SPACE) {
            session.pick(Spelt.ERASE);
            return true;
        }
        if (key == KeyCode.ENTER && cursor.isEmpty() && session.hand().offered().contains(Spelt.ENTER)) {
            session.pick(Spelt.ENTER);
            return true;
        }
        return key == KeyCode.ENTER && cursor.isEmpty();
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

    /** A letter or a digit opens a box in which the whole move is typed; in a word game it is a pick. */
    private void startTyping(KeyEvent event) {
        if (event.getTarget() != this || event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        if (session.speller().active() && event.getCharacter().matches("[\\p{L}\\p{N}\\p{Punct}]")) {
            event.consume();
            cursor = Optional.empty();
            session.speller().key(event.getCharacter());
        } else if (event.getCharacter().matches("[\\p{L}\\p{N}]")) {
            event.consume();
            typed.setVisible(true);
            typed.requestFocus();
            typed.setText(event.getCharacter());
            typed.end();
        }
    }
}
