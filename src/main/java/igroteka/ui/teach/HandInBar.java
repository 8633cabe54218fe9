package igroteka.ui.teach;

import igroteka.book.Diagram;
import igroteka.progress.Assignment;
import igroteka.progress.DataFolder;
import igroteka.progress.Disk;
import igroteka.progress.Journal;
import igroteka.progress.Progress;
import igroteka.progress.Submission;
import igroteka.study.Attempt;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The strip under an open assignment, with the pupil's name and «Сдать работу». */
public final class HandInBar extends HBox {
    private final Staffroom room;
    private final Assignment assignment;
    private final TextField name = Controls.styled(new TextField(), "pupil-name");

    public HandInBar(Staffroom room, Assignment assignment) {
        this.room = room;
        this.assignment = assignment;
        Look look = room.look();
        getStyleClass().addAll("hand-in-bar", "spaced");
        name.setText(DataFolder.sameLearner(room.learner(), DataFolder.DEFAULT_LEARNER) ? "" : room.learner());
        name.setPromptText(look.say("homework.your-name"));
        name.setAccessibleText(look.say("homework.your-name"));
        name.setOnAction(event -> ask());
        getChildren()
                .addAll(
                        new Label(look.say("homework.when-done")),
                        Controls.spring(),
                        name,
                        Controls.button(Feather.SEND, look.say("homework.hand-in"), this::ask, "primary", "hand-in"));
    }

    private void ask() {
        if (name.getText().isBlank()) {
            name.requestFocus();
            Controls.popUp(name, new VBox(Controls.text(room.look().say("homework.sign-it"))));
        } else {
            String file = DataFolder.checked(name.getText()).replaceAll("[^\\p{L}\\p{N}]+", "-");
            Saving.ask(room, file + Submission.ENDING).ifPresent(this::handIn);
        }
    }

    void handIn(Path file) {
        String pupil = name.getText();
        Progress progress = room.progress();
        Journal journal = room.data().journal(room.learner());
        room.whenSaved(() -> {
            List<Attempt> attempts = Submission.attempts(journal, room.book().id(), progress.attempts());
            Disk.replace(
                    file,
                    Submission.of(assignment, pupil, attempts, progress::board).bytes());
            long solved = assignment.exercises().stream()
                    .map(Diagram::id)
                    .filter(progress::isSolved)
                    .count();
            room.showSheet(
                    room.look().say("homework.handed-in"),
                    Controls.styled(
                            new VBox(
                                    Controls.text(
                                            room.look()
                                                    .say(
                                                            "homework.solved-so-far",
                                                            solved,
                                                            assignment
                                                                    .exercises()
                                                                    .size()),
                                            "heading"),
                                    Controls.text(room.look().say("homework.send-it")),
                                    Controls.text(file.toString(), "heading")),
                            "screen"));
        });
    }
}
