package igroteka.ui;

import igroteka.book.Chapter;
import igroteka.book.Diagram;
import igroteka.book.Link;
import igroteka.book.Setup;
import igroteka.engine.solve.Aim;
import igroteka.study.Session;
import igroteka.text.Names;
import igroteka.ui.board.BoardPanel;
import igroteka.ui.board.EvidenceView;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Layers;
import igroteka.ui.learner.Welcome;
import igroteka.ui.reader.ChapterView;
import igroteka.ui.reader.Spot;
import igroteka.ui.teach.HandInBar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** Where the reader is in the book: the open chapter or the enlarged board, where links lead, and the way back. */
final class Pages {
    private final MainWindow window;
    private final BorderPane page;
    private final Layers layers;
    private final Trail trail = new Trail();
    private ChapterView chapter;
    private Optional<BoardPanel> enlarged = Optional.empty();

    /** Nothing is on the page until {@link #mount}. */
    Pages(MainWindow window, BorderPane page, Layers layers, Spot start) {
        this.window = window;
        this.page = page;
        this.layers = layers;
        chapter = new ChapterView(window, window.book().chapter(start.chapter()), List.of());
    }

    ChapterView chapter() {
        return chapter;
    }

    Spot spot() {
        return chapter.spot();
    }

    /** Opens a chapter with some words marked in it, and leaves no trail. */
    ChapterView open(Spot spot, List<String> sought) {
        Chapter opened = window.book().chapter(spot.chapter());
        page.setCenter(null);
        chapter = new ChapterView(window, opened, sought);
        mount(spot);
        return chapter;
    }

    /** Puts the open chapter on the page, between its bars. */
    void mount(Spot spot) {
        Chapter opened = window.book().chapter(spot.chapter());
        page.setTop(new TopBar(window, opened.title(), trail));
        page.setCenter(chapter);
        page.setBottom(window.assignment()
                .map(homework -> new HandInBar(window, homework))
                .orElse(null));
        chapter.show(spot.block());
        window.stage()
                .setTitle(Stream.of(opened.title(), window.look().say("ui.name"))
                        .distinct()
                        .collect(Collectors.joining(" — ")));
    }

    /** Takes every board off the screen, which stops its thinking. */
    void clear() {
        layers.closeAll();
        page.setCenter(null);
    }

    /** Greets a learner who has been here before, until they go elsewhere. */
    void welcome() {
        if (window.course().last().isPresent()) {
            VBox top = new VBox();
            top.getChildren()
                    .addAll(
                            page.getTop(),
                            new Welcome(
                                    window,
                                    window.screens(),
                                    () -> top.getChildren().remove(1)));
            page.setTop(top);
        }
    }

    /** Turns to a new edition. A sheet stays open over it, since it may hold the teacher's work. */
    void reload(Runnable turn, Spot spot) {
        Optional<String> large = enlarged.map(panel -> panel.diagram().id());
        large.ifPresent(any -> layers.closeAll());
        ChapterView earlier = chapter;
        Optional<Diagram> diagram = chapter.diagram();
        page.setCenter(null);
        turn.run();
        open(spot, List.of()).resume(earlier, spot.block(), diagram);
        large.flatMap(window.book()::find).ifPresent(this::toggleFullScreen);
    }

    /** Builds the same page again after a change of its look. */
    void restyle(Runnable change) {
        layers.closeAll();
        Optional<Diagram> diagram = chapter.diagram();
        change.run();
        open(spot(), List.of());
        diagram.ifPresent(chapter::keep);
    }

    void go(Spot spot, List<String> sought) {
        layers.closeAll();
        trail.leave(spot());
        open(spot, sought);
        window.remember();
    }

    void retrace(boolean back) {
        layers.closeAll();
        trail.go(back, spot()).ifPresent(spot -> open(spot, List.of()));
    }

    void follow(Link link) {
        if (link instanceof Link.ToText text) {
            Chapter target = window.book().chapter(text.chapter());
            go(new Spot(target.id(), target.find(text.anchor()).orElse(0)), List.of());
            target.diagrams().stream()
                    .filter(diagram -> diagram.id().equals(text.anchor()))
                    .findFirst()
                    .ifPresent(diagram -> chapter.show(diagram, true));
        } else if (link instanceof Link.ToLine line) {
            showLine(window.book().diagram(line.diagram()), Names.number("line", line.ply(), 0, Aim.UNLIMITED));
        } else if (link instanceof Link.ToFact fact) {
            Diagram diagram = window.book().diagram(fact.diagram());
            window.showSheet(
                    window.look().say(diagram.title()), new EvidenceView(window, Setup.of(diagram), fact.fact()));
            window.noteHelp(diagram.id());
        } else if (link instanceof Link.ToWeb web) {
            Browser.open(web.address());
        } else if (link instanceof Link.Barred barred) {
            throw barred.refusal();
        }
    }

    private void showLine(Diagram diagram, int ply) {
        if (!diagram.chapter().equals(spot().chapter())) {
            follow(Link.to(diagram));
        }
        Session<?, ?> session = window.session(diagram);
        (session.setup().asWritten() ? session : window.adjust(diagram, Map.of()))
                .line()
                .show(ply);
        chapter.show(diagram, false);
    }

    void toggleFullScreen() {
        if (enlarged.isPresent()) {
            layers.closeAll();
        } else {
            chapter.diagram().ifPresent(this::toggleFullScreen);
        }
    }

    void toggleFullScreen(Diagram diagram) {
        boolean back = enlarged.isPresent();
        layers.closeAll();
        if (back) {
            return;
        }
        Spot spot = spot();
        page.setCenter(null);
        BoardPanel panel = Controls.styled(new BoardPanel(window, diagram), "enlarged");
        enlarged = Optional.of(panel);
        layers.open(panel, Pos.CENTER, panel, () -> {
            enlarged = Optional.empty();
            window.stage().setFullScreen(false);
            open(spot, List.of()).show(panel.diagram(), false);
        });
        window.stage().setFullScreen(true);
        panel.focusBoard();
    }
}
