package igroteka.ui;

import igroteka.book.Book;
import igroteka.book.Chapter;
import igroteka.book.Diagram;
import igroteka.book.Fault;
import igroteka.book.Link;
import igroteka.book.Search;
import igroteka.book.Setup;
import igroteka.engine.solve.Aim;
import igroteka.progress.DataFolder;
import igroteka.progress.Progress;
import igroteka.study.Attempt;
import igroteka.study.Session;
import igroteka.text.BadInput;
import igroteka.text.Language;
import igroteka.text.Message;
import igroteka.text.Names;
import igroteka.ui.board.BoardPanel;
import igroteka.ui.board.EvidenceView;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Layers;
import igroteka.ui.kit.Look;
import igroteka.ui.reader.ChapterView;
import igroteka.ui.reader.ContentsView;
import igroteka.ui.reader.SearchView;
import igroteka.ui.reader.Spot;
import igroteka.ui.teach.LessonDraft;
import igroteka.ui.teach.Staffroom;
import igroteka.ui.teach.TeacherMenu;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The book's window: which chapter is open, what lies over it, and where links lead. */
public final class MainWindow implements Staffroom {
    private static final double DRAWER_EMS = 34;

    private final Stage stage;
    private final Launch launch;
    private final Book book;
    private final Progress progress;
    private final Preferences preferences;
    private final Sessions sessions = new Sessions(this::record);
    private final Trail trail = new Trail();
    private final BorderPane page = new BorderPane();
    private final Layers layers = new Layers(page);
    private Look look;
    private ChapterView chapter;
    private boolean enlarged;
    private String query = "";

    public MainWindow(Stage stage, Launch launch) {
        this.stage = stage;
        this.launch = launch;
        book = launch.book();
        String learner = launch.learner().orElse(DataFolder.DEFAULT_LEARNER);
        progress = new Progress(launch.data().journal(learner), book.id());
        preferences = new Preferences(launch.data().preferences(learner));
        look = preferences.look(launch.language().or(preferences::language).orElse(Language.of(Locale.getDefault())));
        Spot start = preferences
                .spot(book)
                .filter(saved -> preferences.language().equals(Optional.of(look.language())))
                .orElse(new Spot(book.opening(look.language()).id(), 0));
        stage.setScene(new Scene(layers));
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");

        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            remember();
            layers.closeAll();
            page.setCenter(null);
        });
        Shortcuts.install(stage.getScene(), this);
        look.dress(stage.getScene());
        Optional<Progress> loaded = warning(progress::load);
        chapter = open(start, List.of());
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> {
            stage.setMinWidth(640);
            stage.setMinHeight(480);
            chapter.show(start.block());
            launch.at().ifPresent(this::follow);
            if (launch.present()) {
                Platform.runLater(() -> TeacherMenu.present(this));
            }
            if (loaded.isEmpty()) {
                warning(progress::load);
            }
        });
    }

    @Override
    public Book book() {
        return book;
    }

    @Override
    public Progress progress() {
        return progress;
    }

    @Override
    public Look look() {
        return look;
    }

    @Override
    public Session<?, ?> session(Diagram diagram) {
        return sessions.of(diagram);
    }

    @Override
    public Session<?, ?> adjust(Diagram diagram, Map<String, String> rules) {
        return sessions.start(diagram, rules);
    }

    @Override
    public void noteHelp(String diagram) {
        try {
            sessions.of(book.diagram(diagram)).noteHelp();
        } catch (BadInput | Fault noUsableDiagram) {
            // A fold may stand under no diagram, or under a faulty one, which says so itself.
        }
    }

    private ChapterView open(Spot spot, List<String> sought) {
        Chapter opened = book.chapter(spot.chapter());
        page.setCenter(null);
        chapter = new ChapterView(this, opened, sought);
        page.setTop(new TopBar(this, opened.title(), trail));
        page.setCenter(chapter);
        chapter.show(spot.block());
        stage.setTitle(Stream.of(opened.title(), look.say("ui.name")).distinct().collect(Collectors.joining(" — ")));
        return chapter;
    }

    private void go(Spot spot, List<String> sought) {
        layers.closeAll();
        trail.leave(chapter.spot());
        open(spot, sought);
        remember();
    }

    void retrace(boolean back) {
        layers.closeAll();
        trail.go(back, chapter.spot()).ifPresent(spot -> open(spot, List.of()));
    }

    @Override
    public void follow(Link link) {
        warning(() -> {
            if (link instanceof Link.ToText text) {
                Chapter target = book.chapter(text.chapter());
                go(new Spot(target.id(), target.find(text.anchor()).orElse(0)), List.of());
                target.diagrams().stream()
                        .filter(diagram -> diagram.id().equals(text.anchor()))
                        .findFirst()
                        .ifPresent(diagram -> chapter.show(diagram, true));
            } else if (link instanceof Link.ToLine line) {
                showLine(book.diagram(line.diagram()), Names.number("line", line.ply(), 0, Aim.UNLIMITED));
            } else if (link instanceof Link.ToFact fact) {
                Diagram diagram = book.diagram(fact.diagram());
                showSheet(look.say(diagram.title()), new EvidenceView(this, Setup.of(diagram), fact.fact()));
                noteHelp(diagram.id());
            } else if (link instanceof Link.ToWeb web) {
                Browser.open(web.address());
            }
            return link;
        });
    }

    private void showLine(Diagram diagram, int ply) {
        if (!diagram.chapter().equals(chapter.spot().chapter())) {
            follow(Link.to(diagram));
        }
        Session<?, ?> session =
                sessions.of(diagram).setup().asWritten() ? sessions.of(diagram) : sessions.start(diagram, Map.of());
        session.line().show(ply);
        chapter.show(diagram, false);
    }

    void restyle(Look other) {
        layers.closeAll();
        Optional<Diagram> diagram = chapter.diagram();
        look = other;
        look.dress(stage.getScene());
        open(chapter.spot(), List.of());
        diagram.ifPresent(chapter::keep);
        remember();
    }

    void showContents() {
        drawer(new ContentsView(this, chapter.spot().chapter()), Pos.CENTER_LEFT);
    }

    void showSearch() {
        drawer(
                new SearchView(this, query, (hit, words) -> {
                    query = words;
                    go(new Spot(hit.chapter().id(), hit.block()), Search.words(words));
                }),
                Pos.CENTER_RIGHT);
    }

    private void drawer(Region content, Pos side) {
        layers.closeAll();
        content.setMaxWidth(look.em(DRAWER_EMS));
        layers.open(Controls.styled(content, "drawer"), side, content, () -> {});
    }

    @Override
    public void showSheet(String title, Region content) {
        layers.openSheet(title, content, look);
    }

    @Override
    public Stage stage() {
        return stage;
    }

    @Override
    public DataFolder data() {
        return launch.data();
    }

    @Override
    public Spot spot() {
        return chapter.spot();
    }

    @Override
    public Optional<Diagram> diagram() {
        return chapter.diagram();
    }

    @Override
    public void openBook(Book other) {
        Launcher.window(
                new Launch(other, launch.data(), launch.learner(), Optional.of(look.language()), Optional.empty()));
    }

    @Override
    public void addToLesson(Link.ToText link) {
        new LessonDraft(this).add(link);
    }

    @Override
    public void tell(Message message) {
        layers.tell(look.say(message));
    }

    void closeLayer() {
        layers.closeTop();
    }

    void toggleFullScreen() {
        if (enlarged) {
            layers.closeAll();
        } else {
            chapter.diagram().ifPresent(this::toggleFullScreen);
        }
    }

    @Override
    public void toggleFullScreen(Diagram diagram) {
        boolean back = enlarged;
        layers.closeAll();
        if (back) {
            return;
        }
        Spot spot = chapter.spot();
        page.setCenter(null);
        enlarged = true;
        BoardPanel panel = Controls.styled(new BoardPanel(this, diagram), "enlarged");
        layers.open(panel, Pos.CENTER, panel, () -> {
            enlarged = false;
            stage.setFullScreen(false);
            open(spot, List.of()).show(panel.diagram(), false);
        });
        stage.setFullScreen(true);
        panel.focusBoard();
    }

    private void record(Attempt attempt) {
        warning(() -> {
            progress.record(attempt);
            return attempt;
        });
        if (attempt.solved()) {
            chapter.progressChanged();
        }
    }

    private void remember() {
        warning(() -> {
            preferences.save(look, book, chapter.spot());
            return preferences;
        });
    }

    /** Does something that may be refused; the reader is then told why, and can go on. */
    private <T> Optional<T> warning(Supplier<T> action) {
        try {
            return Optional.of(action.get());
        } catch (BadInput | Fault refusal) {
            report(refusal);
            return Optional.empty();
        }
    }

    void report(Throwable failure) {
        layers.show(look.say(
                failure instanceof BadInput bad
                        ? bad.reason()
                        : failure instanceof Fault fault
                                ? fault.problems().get(0).message()
                                : Message.of("ui.crash", failure.toString())));
        if (!(failure instanceof BadInput || failure instanceof Fault)) {
            System.getLogger("igroteka").log(System.Logger.Level.ERROR, "Unexpected failure", failure);
        }
    }
}
