package igroteka.ui.teach;

import igroteka.export.ResultsTable;
import igroteka.progress.Results;
import igroteka.text.Message;
import igroteka.text.Names;
import igroteka.ui.kit.BackgroundThinker;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.learner.ReplayView;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Pupils against exercises, under each exercise's commonest mistake, which opens on the board. */
final class ResultsSheet extends BorderPane {
    private final Staffroom room;
    private final Look look;

    private ResultsSheet(Staffroom room, Results results) {
        this.room = room;
        look = room.look();
        GridPane grid = Controls.styled(new GridPane(), "results");
        int count = results.exercises().size();
        grid.addRow(
                0, cell(look.say("homework.pupil"), "heading"), cell(look.say("homework.solved"), "heading", "total"));
        grid.addRow(1, cell(look.say("homework.commonest"), "quiet"), cell("", "total"));
        for (int number = 1; number <= count; number++) {
            Results.Column column = results.exercises().get(number - 1);
            String title =
                    look.say("homework.numbered", number, column.diagram().title());
            grid.addColumn(
                    number + 1,
                    cell(
                            title + "\n"
                                    + look.say(
                                            "homework.of",
                                            column.solved(),
                                            results.pupils().size()),
                            "heading"),
                    column.mistake().map(mistake -> mistake(title, mistake)).orElseGet(() -> cell("—", "quiet")));
        }
        for (Results.Row pupil : results.pupils()) {
            int row = grid.getRowCount();
            grid.addRow(row, cell(pupil.name()), cell(look.say("homework.of", pupil.solved(), count), "total"));
            pupil.scores().forEach(score -> grid.addRow(row, score(score)));
        }
        VBox page = Controls.styled(new VBox(), "screen");
        results.skipped()
                .forEach(file -> page.getChildren()
                        .add(Controls.text(
                                look.say("homework.skipped", new File(file.file()).getName(), file.cause()),
                                "skipped")));
        page.getChildren().add(grid);
        setCenter(Controls.styled(new ScrollPane(page), "plain-scroll"));
        setBottom(Controls.styled(
                new HBox(Controls.button(
                        Feather.DOWNLOAD,
                        look.say("homework.save-csv"),
                        () -> Saving.save(room, "results.csv", () -> ResultsTable.csv(results, look.words())),
                        "primary")),
                "screen"));
    }

    /** Marks the files off the window's thread, and then shows the sheet. */
    static void open(Staffroom room, List<Path> files) {
        room.tell(Message.of("homework.marking"));
        new BackgroundThinker()
                .think(
                        () -> Results.of(files),
                        results -> room.showSheet(results.title(), new ResultsSheet(room, results)));
    }

    private static Label cell(String text, String... styles) {
        Label cell = Controls.styled(Controls.text(text, styles), "result");
        cell.setMaxHeight(Double.MAX_VALUE);
        return cell;
    }

    private Label score(Results.Score score) {
        Label cell = cell(look.say(score.summary()), Names.of(score.status()));
        cell.setGraphic(new FontIcon(
                switch (score.status()) {
                    case SOLVED -> score.helped() ? Feather.HELP_CIRCLE : Feather.CHECK;
                    case UNSOLVED -> Feather.X;
                    case VOID -> Feather.ALERT_TRIANGLE;
                    case UNTRIED -> Feather.MINUS;
                }));
        return cell;
    }

    private Label mistake(String title, Results.Mistake mistake) {
        Label cell = cell(look.say(mistake.summary()), "common-mistake");
        cell.setGraphic(new FontIcon(Feather.PLAY_CIRCLE));
        return Controls.pressable(
                cell,
                cell.getText(),
                () -> room.showSheet(
                        title + " — " + cell.getText(), ReplayView.at(mistake.replay(), mistake.ply(), look)));
    }
}
