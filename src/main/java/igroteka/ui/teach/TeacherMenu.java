package igroteka.ui.teach;

import igroteka.ui.present.Projection;
import igroteka.ui.reader.Spot;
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
    }

    private void item(String label, Runnable action) {
        MenuItem item = new MenuItem(room.look().say(label));
        item.setOnAction(event -> action.run());
        getItems().add(item);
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
