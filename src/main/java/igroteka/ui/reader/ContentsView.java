package igroteka.ui.reader;

import igroteka.book.Block;
import igroteka.book.Chapter;
import igroteka.book.Diagram;
import igroteka.book.Link;
import igroteka.book.Span;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Shell;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The contents, down to sections and diagrams, with how much of each is solved. */
public final class ContentsView extends StackPane {
    /** A line of the contents, and the diagrams that it stands for. */
    private record Entry(String title, Link link, List<Diagram> diagrams, boolean diagram) {}

    private final Shell shell;

    public ContentsView(Shell shell, String openChapter) {
        this.shell = shell;
        TreeItem<Entry> root = new TreeItem<>();
        TreeView<Entry> tree = Controls.styled(new TreeView<>(root), "contents");
        tree.setShowRoot(false);
        for (List<Chapter> parts : shell.book().wholeChapters()) {
            TreeItem<Entry> whole = chapter(
                    parts.get(0),
                    parts.stream().flatMap(part -> part.diagrams().stream()).toList());
            root.getChildren().add(whole);
            for (Chapter part : parts) {
                TreeItem<Entry> item = part == parts.get(0) ? whole : chapter(part, part.diagrams());
                if (item != whole) {
                    whole.getChildren().add(item);
                }
                if (part.id().equals(openChapter)) {
                    whole.setExpanded(true);
                    item.setExpanded(true);
                    tree.getSelectionModel().select(item);
                }
            }
        }
        tree.setCellFactory(view -> new Line());
        tree.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && tree.getSelectionModel().getSelectedItem() != null) {
                shell.follow(
                        tree.getSelectionModel().getSelectedItem().getValue().link());
            }
        });
        getChildren().add(tree);
        focusedProperty().addListener((property, old, focused) -> tree.requestFocus());
    }

    private TreeItem<Entry> chapter(Chapter chapter, List<Diagram> diagrams) {
        TreeItem<Entry> top =
                new TreeItem<>(new Entry(chapter.title(), new Link.ToText(chapter.id(), ""), diagrams, false));
        TreeItem<Entry> section = top;
        for (Block block : chapter.everyBlock().toList()) {
            if (block instanceof Block.Heading heading && heading.level() == 2) {
                section = new TreeItem<>(new Entry(
                        Span.plain(heading.spans()),
                        new Link.ToText(chapter.id(), heading.anchor()),
                        new ArrayList<>(),
                        false));
                top.getChildren().add(section);
            } else if (block instanceof Block.Board board) {
                section.getChildren()
                        .add(new TreeItem<>(new Entry(
                                shell.look().say(board.first().title()),
                                Link.to(board.first()),
                                board.diagrams(),
                                true)));
                if (section != top) {
                    section.getValue().diagrams().addAll(board.diagrams());
                }
            }
        }
        return top;
    }

    private final class Line extends TreeCell<Entry> {
        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            setGraphic(empty || entry == null ? null : row(entry));
            setAccessibleText(entry == null ? "" : entry.title());
        }

        private Node row(Entry entry) {
            List<Diagram> puzzles =
                    entry.diagrams().stream().filter(Diagram::solvable).toList();
            long solved = puzzles.stream()
                    .map(Diagram::id)
                    .filter(shell.progress()::isSolved)
                    .count();
            boolean done = solved > 0 && solved == puzzles.size();
            Label title = Controls.styled(
                    new Label(entry.title()),
                    getTreeView().getTreeItemLevel(getTreeItem()) == 1 ? "chapter-title" : "entry-title");
            title.setTooltip(new Tooltip(entry.title()));
            if (entry.diagram()) {
                title.setGraphic(Controls.styled(
                        new FontIcon(done ? Feather.CHECK_CIRCLE : puzzles.isEmpty() ? Feather.PLAY : Feather.CIRCLE),
                        done ? "tick" : "untried"));
            }
            Label count = Controls.styled(
                    new Label(entry.diagram() || puzzles.isEmpty() ? "" : solved + "/" + puzzles.size()),
                    "count",
                    done ? "done" : "undone");
            count.setMinWidth(USE_PREF_SIZE);
            HBox row = Controls.styled(new HBox(title, Controls.spring(), count), "entry");
            row.setOnMouseClicked(event -> shell.follow(entry.link()));
            return row;
        }
    }
}
