package igroteka.ui.reader;

import igroteka.book.Search;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.kit.Shell;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A box for words, and the places in the book where they stand. */
public final class SearchView extends VBox {
    private final CustomTextField query = Controls.styled(new CustomTextField(), "search-box");

    /** The action gets a hit that the reader chose and the words that were sought. */
    public SearchView(Shell shell, String text, BiConsumer<Search.Hit, String> action) {
        Look look = shell.look();
        ListView<Search.Hit> hits = Controls.styled(new ListView<Search.Hit>(), "hits");
        Label nothing = Controls.text("", "quiet");
        hits.setPlaceholder(nothing);
        hits.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(Search.@Nullable Hit hit, boolean empty) {
                super.updateItem(hit, empty);
                setPrefWidth(0);
                setGraphic(empty || hit == null ? null : row(hit, look));
                setOnMouseClicked(empty || hit == null ? null : event -> action.accept(hit, query.getText()));
            }
        });
        Runnable openChosen = () -> hits.getItems().stream()
                .skip(Math.max(0, hits.getSelectionModel().getSelectedIndex()))
                .findFirst()
                .ifPresent(hit -> action.accept(hit, query.getText()));
        query.setLeft(new FontIcon(Feather.SEARCH));
        query.setPromptText(look.say("ui.search-prompt"));
        query.textProperty().addListener((property, old, typed) -> {
            hits.getItems().setAll(Search.find(shell.book(), typed));
            nothing.setText(typed.isBlank() ? "" : look.say("ui.nothing-found"));
        });
        query.setText(text);
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                openChosen.run();
            }
        });
        query.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN) {
                hits.requestFocus();
                hits.getSelectionModel().selectFirst();
            }
        });
        focusedProperty().addListener((property, old, focused) -> query.requestFocus());
        VBox.setVgrow(hits, Priority.ALWAYS);
        getStyleClass().add("search");
        getChildren().addAll(query, hits);
    }

    private static Node row(Search.Hit hit, Look look) {
        Label excerpt = Controls.text(hit.excerpt(), hit.title() ? "chapter-title" : "entry-title");
        excerpt.setPrefWidth(look.em(30));
        VBox row = new VBox(Controls.styled(new Label(hit.chapter().title()), "count"), excerpt);
        row.setMaxWidth(look.em(30));
        return row;
    }
}
