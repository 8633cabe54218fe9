package igroteka.ui.reader;

import igroteka.book.Block;
import igroteka.book.Chapter;
import igroteka.book.Span;
import igroteka.progress.Bookmark;
import igroteka.ui.kit.Column;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.kit.Shell;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The learner's bookmarks, with a button that puts one in where the book is open. */
public final class BookmarksView extends VBox {
    private static final int WORDS_QUOTED = 14;

    private final Shell shell;
    private final Look look;
    private final Bookmark here;
    private final Consumer<Spot> go;

    public BookmarksView(Shell shell, Spot open, Consumer<Spot> go) {
        this.shell = shell;
        this.look = shell.look();
        this.go = go;
        here = Bookmark.at(shell.book().chapter(open.chapter()), open.block());
        focusedProperty().addListener((property, old, focused) -> {
            if (focused) {
                getChildren().get(1).requestFocus();
            }
        });
        fill();
    }

    private void fill() {
        boolean marked = shell.progress().bookmarks().contains(here);
        Button toggle = Controls.button(
                Feather.BOOKMARK,
                look.say(marked ? "learner.unmark-here" : "learner.mark-here"),
                () -> mark(here, !marked),
                "primary",
                "mark-here");
        List<Supplier<Node>> rows = new ArrayList<>();
        for (Chapter chapter : shell.book().chapters()) {
            shell.progress().bookmarks().stream()
                    .filter(bookmark -> bookmark.chapter().equals(chapter.id()))
                    .sorted(Comparator.comparingInt(bookmark -> bookmark.block(chapter)))
                    .forEach(bookmark -> rows.add(() -> row(chapter, bookmark)));
        }
        if (rows.isEmpty()) {
            rows.add(() -> Controls.text(look.say("learner.no-bookmarks"), "quiet"));
        }
        getChildren().setAll(Controls.text(look.say("learner.bookmarks"), "title"), toggle, Column.listing(rows));
    }

    private void mark(Bookmark bookmark, boolean kept) {
        shell.progress().mark(bookmark, kept);
        fill();
        getChildren().get(1).requestFocus();
    }

    private Node row(Chapter chapter, Bookmark bookmark) {
        int block = bookmark.block(chapter);
        String quote = quote(chapter, block);
        VBox card = Controls.styled(
                new VBox(Controls.text(chapter.title(), "card-title"), Controls.text(quote, "quiet")), "card");
        BorderPane row = new BorderPane(Controls.pressable(
                card, chapter.title() + ". " + quote, () -> go.accept(new Spot(chapter.id(), block))));
        row.setRight(Controls.icon(Feather.TRASH_2, look.say("learner.unmark"), () -> mark(bookmark, false), "flat"));
        BorderPane.setAlignment(row.getRight(), Pos.CENTER);
        return Controls.styled(row, "listed", "bookmark");
    }

    /** The first words at a place. */
    private String quote(Chapter chapter, int block) {
        return chapter.blocks().stream()
                .skip(block)
                .flatMap(Block::flattened)
                .map(part -> part instanceof Block.Board board
                        ? look.say(board.first().title())
                        : Span.plain(part.spans()))
                .flatMap(text -> Stream.of(text.split("\\s+")))
                .filter(word -> !word.isEmpty())
                .limit(WORDS_QUOTED)
                .collect(Collectors.joining(" ", "", "…"));
    }
}
