package igroteka.ui.present;

import igroteka.text.Names;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Keys;
import igroteka.ui.kit.Look;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;

/** What a teacher can do in projection, by a key or by a button of the tool bar. */
enum Action {
    BACK(Feather.CHEVRON_LEFT, KeyCode.PAGE_UP, KeyCode.LEFT, KeyCode.UP),
    ON(Feather.CHEVRON_RIGHT, KeyCode.PAGE_DOWN, KeyCode.RIGHT, KeyCode.DOWN, KeyCode.SPACE),
    TYPE(Feather.TYPE, KeyCode.ENTER),
    VERDICT(Feather.CHECK_CIRCLE, KeyCode.V),
    HINT(Feather.HELP_CIRCLE, KeyCode.H),
    SOLUTION(Feather.UNLOCK, KeyCode.S),
    VOTE(Feather.USERS, KeyCode.G),
    PEN(Feather.EDIT_2, KeyCode.P),
    ARROW(Feather.ARROW_UP_RIGHT, KeyCode.A),
    HIGHLIGHT(Feather.SQUARE, KeyCode.Q),
    CLEAR(Feather.TRASH_2, KeyCode.C),
    SETTINGS(Feather.SLIDERS, KeyCode.O),
    THEME(Feather.SUN, KeyCode.T),
    BLANK(Feather.MOON, KeyCode.B, KeyCode.PERIOD),
    LEAVE(Feather.X, KeyCode.ESCAPE);

    /** These are named on their buttons; the rest show an icon and have a tooltip. */
    private static final Set<Action> NAMED = EnumSet.of(TYPE, VERDICT, SOLUTION, VOTE);

    private final Feather icon;
    private final List<KeyCode> keys;

    Action(Feather icon, KeyCode... keys) {
        this.icon = icon;
        this.keys = List.of(keys);
    }

    static Optional<Action> of(KeyEvent event) {
        KeyCode key = event.getText().equals(".") ? KeyCode.PERIOD : Keys.code(event);
        return event.isShortcutDown() || event.isAltDown()
                ? Optional.empty()
                : Stream.of(values())
                        .filter(action -> action.keys.contains(key))
                        .findFirst();
    }

    Button button(Look look, Consumer<Action> perform) {
        String name = look.say("classroom.action-" + Names.of(this));
        Button button = Controls.icon(
                icon,
                name + " (" + keys.get(0).getName() + ")",
                () -> perform.accept(this),
                "flat",
                "action-" + Names.of(this));
        button.setText(NAMED.contains(this) ? name : "");
        button.setFocusTraversable(false);
        return button;
    }
}
