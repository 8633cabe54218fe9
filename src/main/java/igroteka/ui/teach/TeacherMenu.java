package igroteka.ui.teach;

import igroteka.ui.present.Projection;
import igroteka.ui.reader.Spot;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menu «Учителю». */
public final class TeacherMenu extends MenuButton {
    private final Staffroom room;

    public TeacherMenu(Staffroom room) {
        super(room.look().say("classroom.menu"), new FontIcon(Feather.MONITOR));
        this.room = room;
        getStyleClass().addAll("flat", "teacher");
        LessonDraft draft = new LessonDraft(room);
        item("classroom.present", () -> present(room));
        getItems().add(new SeparatorMenuItem());
        item("classroom.open-lesson", draft::open);
        item("classroom.save-lesson", draft::saveAs);
        item("classroom.new-lesson", draft::startAfresh);
        getItems().add(new SeparatorMenuItem());
        item("paper.menu", () -> room.showSheet(room.look().say("paper.title"), new PrintSheet(room)));
        BoardExport board = new BoardExport(room);
        getItems()
                .add(new Menu(
                        room.look().say("paper.picture"),
                        null,
                        entry("paper.copy-png", () -> board.copy(false)),
                        entry("paper.copy-svg", () -> board.copy(true)),
                        entry("paper.save-png", () -> board.save(false)),
                        entry("paper.save-svg", () -> board.save(true))));
    }

    private void item(String label, Runnable action) {
        getItems().add(entry(label, action));
    }

    private MenuItem entry(String label, Runnable action) {
        MenuItem item = new MenuItem(room.look().say(label));
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Projects the open chapter from where the reader is: from the top, or from the board that they are at. */
    public static Projection present(Staffroom room) {
        Spot spot = room.spot();
        return new Projection(
                room,
                room.book().chapter(spot.chapter()),
                spot.block(),
                room.diagram().filter(any -> spot.block() > 0),
                Projection.displays());
    }
}
