package igroteka.ui.teach;

import igroteka.book.Chapter;
import igroteka.book.Diagram;
import igroteka.book.Fault;
import igroteka.book.Key;
import igroteka.book.Setup;
import igroteka.study.Still;
import igroteka.ui.board.PictureView;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** Diagrams to tick, a chapter at a time. Ticks are kept when the teacher turns to another chapter. */
final class DiagramPicker extends BorderPane {
    private final Map<Diagram, BooleanProperty> ticks = new LinkedHashMap<>();
    private final ObservableList<Diagram> ticked = FXCollections.observableArrayList();
    private final List<Diagram> added = new ArrayList<>();
    private final ListView<Diagram> list = Controls.styled(new ListView<Diagram>(), "hits", "diagram-picker");
    private final ObjectProperty<Chapter> chapter;

    DiagramPicker(Staffroom room, Predicate<Diagram> offered) {
        Look look = room.look();
        chapter = new SimpleObjectProperty<>(room.book().chapter(room.spot().chapter()));
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Diagram diagram, boolean empty) {
                super.updateItem(diagram, empty);
                setGraphic(empty || diagram == null ? null : row(diagram, look));
            }
        });
        list.setOnKeyPressed(event -> {
            Diagram chosen = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.SPACE && chosen != null) {
                tick(chosen).set(!tick(chosen).get());
                list.refresh();
            }
        });
        chapter.subscribe(open -> list.getItems()
                .setAll(Stream.concat(added.stream(), open.diagrams().stream().filter(offered))
                        .toList()));
        setTop(Controls.choice(
                look.say("paper.chapter"), room.book().chapters(), chapter.get(), Chapter::title, chapter::set));
        setCenter(list);
    }

    Chapter chapter() {
        return chapter.get();
    }

    void choose(Diagram diagram) {
        tick(diagram).set(true);
    }

    /** Puts a diagram that is in no chapter at the top of the list, ticked. */
    void add(Diagram diagram) {
        if (added.stream().map(Diagram::id).noneMatch(diagram.id()::equals)) {
            choose(diagram);
            added.add(0, diagram);
            list.getItems().add(0, diagram);
            list.scrollTo(0);
        }
    }

    /** In the order of ticking. */
    ObservableList<Diagram> ticked() {
        return ticked;
    }

    private BooleanProperty tick(Diagram diagram) {
        return ticks.computeIfAbsent(diagram, same -> {
            BooleanProperty tick = new SimpleBooleanProperty();
            tick.addListener((property, old, on) -> {
                ticked.remove(same);
                if (on) {
                    ticked.add(same);
                }
            });
            return tick;
        });
    }

    private Node row(Diagram diagram, Look look) {
        CheckBox box = new CheckBox(look.say(diagram.title())
                + diagram.text(Key.LEVEL)
                        .map(level -> " · " + look.say("paper.level", level))
                        .orElse(""));
        box.setMnemonicParsing(false);
        box.setFocusTraversable(false);
        box.setSelected(tick(diagram).get());
        box.setOnAction(event -> tick(diagram).set(box.isSelected()));
        try {
            box.setGraphic(PictureView.still(Still.of(Setup.of(diagram)), look, look.em(4), look.em(4)));
        } catch (Fault faulty) {
            box.setDisable(true);
        }
        return box;
    }
}
