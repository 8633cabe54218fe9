package igroteka.ui;

import igroteka.book.Book;
import igroteka.book.Diagram;
import igroteka.book.Fault;
import igroteka.book.Link;
import igroteka.progress.Assignment;
import igroteka.progress.DataFolder;
import igroteka.progress.Progress;
import igroteka.study.Attempt;
import igroteka.study.Session;
import igroteka.text.BadInput;
import igroteka.text.Language;
import igroteka.text.Message;
import igroteka.ui.kit.Layers;
import igroteka.ui.kit.Look;
import igroteka.ui.reader.Spot;
import igroteka.ui.teach.LessonDraft;
import igroteka.ui.teach.Opening;
import igroteka.ui.teach.Staffroom;
import igroteka.ui.teach.TeacherMenu;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The book's window. It joins a book, a learner and a look, and is what the screens inside it know of them. */
public final class MainWindow implements Staffroom {
    private final Stage stage;
    private final Launch launch;
    private final Editions editions;
    private final LearnerScreens screens;
    private final Layers layers;
    private final Pages pages;
    private final Drawers drawers;
    private Optional<Assignment> assignment;
    private Notebook notebook;
    private Sessions sessions;
    private Look look;

    public MainWindow(Stage stage, Launch launch) {
        this.stage = stage;
        this.launch = launch;
        BorderPane page = new BorderPane();
        layers = new Layers(page);
        editions = new Editions(launch.book());
        assignment = Assignment.of(book());
        screens = new LearnerScreens(this, launch.data());
        notebook = new Notebook(
                launch.data(), launch.learner().orElseGet(launch.data()::lastLearner), book(), this::report);
        sessions = new Sessions(notebook.progress(), this::record);
        Preferences preferences = notebook.preferences();
        look = preferences.look(launch.language().or(preferences::language).orElse(Language.of(Locale.getDefault())));
        Spot start = savedSpot();
        stage.setScene(new Scene(layers));
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        look.dress(stage.getScene());
        pages = new Pages(this, page, layers, start);
        drawers = new Drawers(this, pages, layers);
        pages.mount(start);
        Shortcuts.install(stage.getScene(), this);
        Opening.acceptDrops(this, stage.getScene());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            editions.close();
            remember();
            pages.clear();
            sessions.save();
            notebook.close();
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> {
            stage.setMinWidth(640);
            stage.setMinHeight(480);
            pages.chapter().show(start.block());
            editions.watch(this, layers);
            launch.at().ifPresentOrElse(this::follow, pages::welcome);
            if (launch.present()) {
                Platform.runLater(() -> TeacherMenu.present(this));
            }
        });
    }

    @Override
    public Book book() {
        return editions.book();
    }

    @Override
    public Progress progress() {
        return notebook.progress();
    }

    @Override
    public void whenSaved(Runnable confirmation) {
        notebook.whenSaved(confirmation);
    }

    Pages pages() {
        return pages;
    }

    Drawers drawers() {
        return drawers;
    }

    Optional<Assignment> assignment() {
        return assignment;
    }

    LearnerScreens screens() {
        return screens;
    }

    @Override
    public String learner() {
        return notebook.learner();
    }

    private Spot savedSpot() {
        Preferences preferences = notebook.preferences();
        return preferences
                .spot(book())
                .filter(saved -> preferences.language().equals(Optional.of(look.language())))
                .orElse(new Spot(book().opening(look.language()).id(), 0));
    }

    /** Hands the window to a learner: their progress, their look and their place. */
    void seat(Notebook next) {
        pages.clear();
        sessions.save();
        notebook = next;
        sessions = new Sessions(next.progress(), this::record);
        next.preferences().language().map(next.preferences()::look).ifPresent(own -> look = own);
        look.dress(stage.getScene());
        pages.open(savedSpot(), List.of());
        pages.welcome();
        remember();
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
    public Map<String, String> drafts() {
        sessions.save();
        return progress().drafts();
    }

    @Override
    public void noteHelp(String diagram) {
        try {
            sessions.of(book().diagram(diagram)).noteHelp();
        } catch (BadInput | Fault noUsableDiagram) {
            // A fold may stand under no diagram, or under a faulty one, which says so itself.
        }
    }

    /** Turns to a new edition, and to another notebook if that is another book. */
    void reload(Runnable turn, Spot spot) {
        pages.reload(() -> changeEdition(turn), spot);
    }

    private void changeEdition(Runnable turn) {
        String id = book().id();
        sessions.save();
        turn.run();
        assignment = Assignment.of(book());
        if (!book().id().equals(id)) {
            notebook.close();
            notebook = new Notebook(launch.data(), learner(), book(), this::report);
            sessions = new Sessions(notebook.progress(), this::record);
        }
    }

    @Override
    public Runnable onNewEdition(Runnable listener) {
        return editions.subscribe(listener);
    }

    /** The open chapter's file, unless it is the program's own or a pupil's homework. */
    Optional<Path> editableFile() {
        return book().file(book().chapter(spot().chapter())).filter(any -> assignment.isEmpty());
    }

    @Override
    public void follow(Link link) {
        try {
            pages.follow(link);
        } catch (BadInput | Fault refusal) {
            report(refusal);
        }
    }

    void restyle(Look other) {
        pages.restyle(() -> {
            look = other;
            look.dress(stage.getScene());
        });
        remember();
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
        return pages.spot();
    }

    @Override
    public Optional<Diagram> diagram() {
        return pages.chapter().diagram();
    }

    @Override
    public void openBook(Book other) {
        Launcher.window(new Launch(
                other, launch.data(), Optional.of(learner()), Optional.of(look.language()), Optional.empty()));
    }

    @Override
    public void addToLesson(Link.ToText link) {
        new LessonDraft(this).add(link);
    }

    @Override
    public void tell(Message message) {
        layers.tell(look.say(message));
    }

    void closeLayers() {
        layers.closeAll();
    }

    void closeLayer() {
        layers.closeTop();
    }

    @Override
    public void toggleFullScreen(Diagram diagram) {
        pages.toggleFullScreen(diagram);
    }

    private void record(Attempt attempt) {
        progress().record(attempt);
        if (attempt.solved()) {
            whenSaved(() -> pages.chapter().progressChanged());
        }
    }

    void remember() {
        sessions.save();
        notebook.remember(look, book(), pages.spot());
    }

    void report(Throwable failure) {
        Optional<Message> refusal = Fault.refusal(failure);
        layers.show(look.say(refusal.orElseGet(() -> Message.of("ui.crash", failure.toString()))));
        if (refusal.isEmpty()) {
            System.getLogger("igroteka").log(System.Logger.Level.ERROR, "Unexpected failure", failure);
        }
    }
}
