package igroteka.ui.board;

import igroteka.book.Diagram;
import igroteka.book.Fault;
import igroteka.book.Link;
import igroteka.book.Mode;
import igroteka.book.Problem;
import igroteka.engine.geometry.Grid;
import igroteka.game.Spelt;
import igroteka.study.Session;
import igroteka.text.Language;
import igroteka.text.Names;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Keys;
import igroteka.ui.kit.Look;
import igroteka.ui.kit.Shell;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A diagram with all that goes round it: its title and task, the modes, the verdict and the controls. */
public final class BoardPanel extends StackPane {
    private static final String TWIN_LETTERS = "абвгдежзиклмнопрстуфхцчшщэюя";

    private final Shell shell;
    private final Look look;
    private final List<Diagram> twins;
    private Diagram diagram;
    private @Nullable Session<?, ?> session;
    private Runnable focusBoard = () -> {};

    /** Shows one of a block's diagrams, with tabs for the others. */
    public BoardPanel(Shell shell, Diagram diagram) {
        this.shell = shell;
        this.look = shell.look();
        this.diagram = diagram;
        this.twins = shell.book().twins(diagram);
        getStyleClass().add("board-panel");
        setMinSize(0, 0);
        addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        sceneProperty().addListener((property, old, scene) -> {
            if (scene == null) {
                leave();
            } else {
                open(this.diagram, shell::session);
            }
        });
    }

    public Diagram diagram() {
        return diagram;
    }

    /** Whether the reader has made moves here and has not finished. */
    public boolean inPlay() {
        return session != null
                && session.mode() != Mode.SHOW
                && (session.canUndo() || session.draft().active() && isFocusWithin())
                && !session.over();
    }

    public void focusBoard() {
        focusBoard.run();
    }

    private void leave() {
        if (session != null) {
            session.onChange(() -> {});
            session.suspend();
            session = null;
        }
    }

    private void open(Diagram chosen, Function<Diagram, Session<?, ?>> opener) {
        leave();
        diagram = chosen;
        try {
            session = opener.apply(chosen);
            build(session);
            session.wake();
        } catch (Fault fault) {
            getChildren().setAll(new VBox(twinTabs(), faults(fault.problems(), look)));
        }
    }

    /** What stands in the place of a block that cannot be used. */
    public static Region faults(List<Problem> problems, Look look) {
        VBox box = Controls.styled(new VBox(Controls.text(look.say("ui.faulty"), "heading")), "fault");
        problems.forEach(problem -> box.getChildren().add(Controls.text(look.say(problem.message()))));
        return box;
    }

    private <P, M> void build(Session<P, M> live) {
        Mode mode = live.mode();
        boolean hadFocus = isFocusWithin();
        BoardView board = new BoardView(live, look);
        TextPad pad = new TextPad(live, board, look);
        FeedbackBox verdict = new FeedbackBox(look);
        MoveBar moves = new MoveBar(live, look);
        OptionBar<P, M> options =
                new OptionBar<>(live, shell, rules -> open(diagram, same -> shell.adjust(same, rules)));
        moves.whenSolved(onward(live));
        LineView line = new LineView(look);
        Label notes = Controls.styled(new Label(), "notes");
        Label title = Controls.text(look.say(diagram.title()), "title");
        Runnable refresh = () -> {
            board.refresh();
            pad.refresh();
            verdict.show(live.feedback());
            moves.refresh(board.picture());
            options.refresh();
            line.show(live.line().moves());
            notes.setText(board.picture().notes().stream().map(look::say).collect(Collectors.joining(" · ")));
            title.setGraphic(
                    shell.progress().isSolved(diagram.id())
                            ? Controls.styled(new FontIcon(Feather.CHECK_CIRCLE), "tick")
                            : null);
        };
        live.onChange(() -> shell.whenSaved(() -> {
            if (session == live && board.getScene() != null) {
                (live.mode() == mode ? refresh : (Runnable) () -> build(live)).run();
            }
        }));
        VBox head = Controls.styled(new VBox(titleRow(live, title)), "head");
        live.setup().assignment().ifPresent(task -> head.getChildren().add(Controls.text(look.say(task), "task")));
        head.getChildren().add(Controls.styled(new FlowPane(twinTabs(), modeTabs(live), notes), "bar"));
        getChildren()
                .setAll(new PanelLayout(
                                head, pad, verdict, Controls.styled(new VBox(moves, line, options), "foot"), look)
                        .keyed(live.setup().game() instanceof Spelt<P, M> spelt && spelt.showsAlphabet()));
        focusBoard = pad::takeKeys;
        refresh.run();
        if (hadFocus) {
            focusBoard();
        }
    }

    /** What a reader who has solved the puzzle may do next. */
    private List<Button> onward(Session<?, ?> live) {
        Button again = Controls.button(
                look.say("learner.again"),
                () -> open(diagram, same -> shell.adjust(same, live.setup().rules())),
                "again");
        Button next =
                Controls.button(Feather.ARROW_RIGHT, look.say("learner.onward"), shell::proceed, "primary", "onward");
        next.visibleProperty()
                .addListener((property, old, shown) -> next.setDisable(
                        shown && shell.course().next(look.language()).isEmpty()));
        return Stream.concat(
                        Stream.of(again).filter(button -> !live.draft().active()),
                        Stream.of(next).filter(button -> inBook()))
                .toList();
    }

    private boolean inBook() {
        return shell.book().find(diagram.id()).isPresent();
    }

    private Node titleRow(Session<?, ?> live, Label title) {
        Button rules = Controls.button(Feather.BOOK_OPEN, look.say("ui.rules"), () -> {}, "flat", "rules");
        rules.setOnAction(event -> {
            VBox text = new VBox(Controls.text(look.say(live.setup().type().title()), "heading"));
            live.setup()
                    .game()
                    .explanation()
                    .forEach(sentence -> text.getChildren().add(Controls.text(look.say(sentence))));
            text.getChildren().add(Controls.text(look.say("ui.board-help"), "quiet"));
            Controls.popUp(rules, text);
        });
        Button whatIf = Controls.button(look.say("editor.what-if"), () -> shell.whatIf(live), "flat", "what-if");
        whatIf.setTooltip(new Tooltip(look.say("editor.what-if-tip")));
        if (!inBook()) {
            return Controls.styled(new HBox(title, Controls.spring(), whatIf, rules), "title-row");
        }
        return Controls.styled(
                new HBox(
                        title,
                        Controls.spring(),
                        whatIf,
                        rules,
                        Controls.icon(
                                Feather.FILE_PLUS,
                                look.say("classroom.add-to-lesson"),
                                () -> shell.addToLesson(new Link.ToText(diagram.chapter(), diagram.id())),
                                "flat",
                                "board-to-lesson"),
                        Controls.icon(
                                Feather.MAXIMIZE,
                                look.say("ui.full-screen"),
                                () -> shell.toggleFullScreen(diagram),
                                "flat",
                                "full-screen")),
                "title-row");
    }

    private Node modeTabs(Session<?, ?> live) {
        return tabs(
                live.modes(),
                live.mode(),
                mode -> look.say("ui.mode-" + Names.of(mode)),
                mode -> "mode-" + Names.of(mode),
                live::switchTo);
    }

    private Node twinTabs() {
        String letters = look.language() == Language.RU ? TWIN_LETTERS : Grid.LATIN;
        return tabs(
                twins,
                diagram,
                twin -> letters.charAt(twins.indexOf(twin) % letters.length()) + ")",
                twin -> "twin-" + (twins.indexOf(twin) + 1),
                twin -> open(twin, shell::session));
    }

    private static <T> Node tabs(
            List<T> items, T chosen, Function<T, String> wording, Function<T, String> style, Consumer<T> action) {
        SegmentedButton tabs = new SegmentedButton();
        for (T item : items) {
            ToggleButton tab = Controls.styled(new ToggleButton(wording.apply(item)), style.apply(item));
            tab.setSelected(item.equals(chosen));
            tab.setOnAction(event -> {
                tab.setSelected(true);
                if (!item.equals(chosen)) {
                    action.accept(item);
                }
            });
            tabs.getButtons().add(tab);
        }
        Controls.reveal(tabs, items.size() > 1);
        return tabs;
    }

    private void key(KeyEvent event) {
        if (session == null) {
            return;
        }
        if (Keys.shortcut(event, KeyCode.Y) || Keys.shortcut(event, KeyCode.Z) && event.isShiftDown()) {
            session.redo();
        } else if (Keys.shortcut(event, KeyCode.Z)) {
            session.undo();
        } else if (Keys.shortcut(event, KeyCode.R)) {
            session.restart();
        } else if (event.getCode() == KeyCode.F1) {
            session.hint();
        } else {
            return;
        }
        event.consume();
    }
}
