package igroteka.ui;

import igroteka.export.Theme;
import igroteka.text.Language;
import igroteka.text.Names;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.teach.HelpMenu;
import igroteka.ui.teach.Opening;
import igroteka.ui.teach.TeacherMenu;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The strip above the page. */
final class TopBar extends HBox {
    /** In a narrower window the buttons show only their icons. */
    private static final double WORDS_EMS = 72;

    private static final int LONGEST_NAME = 14;
    private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");

    TopBar(MainWindow window, String title, Trail trail) {
        Look look = window.look();
        Button back = step(window, trail, true);
        Button forward = step(window, trail, false);
        getStyleClass().add("top-bar");
        setMinWidth(0);
        widthProperty()
                .addListener((property, old, width) ->
                        pseudoClassStateChanged(NARROW, width.doubleValue() < look.em(WORDS_EMS)));
        getChildren()
                .addAll(
                        Controls.button(
                                Feather.MENU,
                                look.say("ui.contents"),
                                window.drawers()::showContents,
                                "flat",
                                "open-contents"),
                        back,
                        forward,
                        Controls.button(
                                Feather.TARGET,
                                look.say("learner.tasks"),
                                window.screens()::showTasks,
                                "flat",
                                "open-tasks"),
                        learner(window),
                        Controls.spring(),
                        Controls.styled(new Label(title), "running-title"),
                        Controls.spring());
        getChildren().addAll(tools(window));
        editButton(window).ifPresent(edit -> getChildren().add(getChildren().indexOf(forward) + 1, edit));
        // Only the title gives way when room is short.
        getChildren()
                .filtered(MenuButton.class::isInstance)
                .forEach(menu -> ((MenuButton) menu).setMinWidth(USE_PREF_SIZE));
    }

    /** What stands to the right of the title. */
    private static List<Node> tools(MainWindow window) {
        Look look = window.look();
        Look other = look.with(look.language() == Language.RU ? Language.EN : Language.RU);
        return List.of(
                Controls.icon(
                        Feather.BOOKMARK,
                        look.say("learner.bookmarks-key"),
                        window.drawers()::showBookmarks,
                        "flat",
                        "open-bookmarks"),
                Controls.icon(
                        Feather.SEARCH, look.say("ui.search"), window.drawers()::showSearch, "flat", "open-search"),
                Controls.icon(
                        Feather.ZOOM_OUT,
                        look.say("ui.smaller"),
                        () -> window.restyle(look.zoomed(-1)),
                        "flat",
                        "smaller"),
                Controls.icon(
                        Feather.ZOOM_IN, look.say("ui.larger"), () -> window.restyle(look.zoomed(1)), "flat", "larger"),
                themes(window),
                Controls.icon(
                        Feather.FOLDER, look.say("homework.open-file"), () -> Opening.ask(window), "flat", "open-file"),
                new TeacherMenu(window),
                new HelpMenu(window),
                Controls.button(
                        Feather.GLOBE, other.say("ui.language"), () -> window.restyle(other), "flat", "language"));
    }

    private static Button step(MainWindow window, Trail trail, boolean back) {
        Button button = Controls.icon(
                back ? Feather.ARROW_LEFT : Feather.ARROW_RIGHT,
                window.look().say(back ? "ui.back" : "ui.forward"),
                () -> window.pages().retrace(back),
                "flat",
                back ? "back" : "forward");
        button.setDisable(!trail.canGo(back));
        return button;
    }

    private static Optional<Button> editButton(MainWindow window) {
        return window.editableFile()
                .map(file -> Controls.button(
                        Feather.EDIT,
                        window.look().say("lessons.edit"),
                        () -> TextEditor.open(file, window::report),
                        "flat",
                        "edit-lesson"));
    }

    private static Button learner(MainWindow window) {
        Look look = window.look();
        Button button = Controls.button(
                Feather.USER,
                window.screens()
                        .name()
                        .map(name -> name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "…" : name)
                        .orElse(look.say("learner.progress")),
                window.screens()::showProgress,
                "flat",
                "open-progress");
        button.setTooltip(new Tooltip(look.say("learner.progress-key")));
        return button;
    }

    private static MenuButton themes(MainWindow window) {
        Look look = window.look();
        MenuButton themes = Controls.styled(new MenuButton("", new FontIcon(Feather.SUN)), "flat", "themes");
        themes.setAccessibleText(look.say("ui.theme"));
        themes.setTooltip(new Tooltip(look.say("ui.theme")));
        for (Theme theme : Theme.values()) {
            RadioMenuItem item = new RadioMenuItem(look.say("ui.theme-" + Names.of(theme)));
            item.setSelected(theme == look.theme());
            item.setOnAction(event -> window.restyle(look.with(theme)));
            themes.getItems().add(item);
        }
        return themes;
    }
}
