package igroteka.ui;

import igroteka.book.Search;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Layers;
import igroteka.ui.kit.Shell;
import igroteka.ui.reader.BookmarksView;
import igroteka.ui.reader.ContentsView;
import igroteka.ui.reader.SearchView;
import igroteka.ui.reader.Spot;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.layout.Region;

/** The panels at the sides of the page, one at a time: the contents, the bookmarks and the search. */
final class Drawers {
    private static final double WIDTH_EMS = 34;

    private final Shell shell;
    private final Pages pages;
    private final Layers layers;
    private String query = "";

    Drawers(Shell shell, Pages pages, Layers layers) {
        this.shell = shell;
        this.pages = pages;
        this.layers = layers;
    }

    void showContents() {
        open(new ContentsView(shell, pages.spot().chapter()), Pos.CENTER_LEFT);
    }

    void showBookmarks() {
        open(new BookmarksView(shell, pages.spot(), spot -> pages.go(spot, List.of())), Pos.CENTER_RIGHT);
    }

    void showSearch() {
        open(
                new SearchView(shell, query, (hit, words) -> {
                    query = words;
                    pages.go(new Spot(hit.chapter().id(), hit.block()), Search.words(words));
                }),
                Pos.CENTER_RIGHT);
    }

    void open(Region content, Pos side) {
        layers.closeAll();
        content.setMaxWidth(shell.look().em(WIDTH_EMS));
        layers.open(Controls.styled(content, "drawer"), side, content, () -> {});
    }
}
