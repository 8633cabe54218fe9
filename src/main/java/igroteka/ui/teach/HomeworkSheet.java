package igroteka.ui.teach;

import igroteka.authoring.Generator;
import igroteka.book.Diagram;
import igroteka.book.Key;
import igroteka.book.LessonPart;
import igroteka.export.HomeworkFiles;
import igroteka.game.GameType;
import igroteka.progress.Assignment;
import igroteka.text.Message;
import igroteka.ui.kit.BackgroundThinker;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** «Задать на дом»: ticked and generated exercises become an assignment, a sheet to print and a key. */
final class HomeworkSheet extends BorderPane {
    private final Staffroom room;
    private final Look look;
    private final DiagramPicker picker;
    private final TextField title = new TextField();
    private final BackgroundThinker inventor = new BackgroundThinker();
    private GameType game;
    private int level = 2;

    HomeworkSheet(Staffroom room) {
        this.room = room;
        look = room.look();
        picker = new DiagramPicker(room, Assignment::suits);
        LessonPart.HOMEWORK.diagrams(picker.chapter()).stream()
                .filter(Assignment::suits)
                .forEach(picker::choose);
        title.setText(look.say("homework.title-of", picker.chapter().title()));
        title.setAccessibleText(look.say("homework.name-it"));
        List<GameType> games = Generator.games();
        Set<String> atHand = picker.chapter().diagrams().stream()
                .flatMap(diagram -> diagram.text(Key.GAME).stream())
                .collect(Collectors.toSet());
        game = games.stream()
                .filter(type -> atHand.contains(type.name()))
                .findFirst()
                .orElse(games.get(0));
        Label count = Controls.text("", "heading");
        count.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> look.say("homework.chosen", picker.ticked().size()), picker.ticked()));
        Button assign = Controls.button(
                Feather.SEND,
                look.say("homework.assign"),
                () -> Saving.ask(room, "homework-" + LocalDate.now(ZoneId.systemDefault()) + ".md")
                        .ifPresent(this::assign),
                "primary",
                "assign");
        assign.disableProperty().bind(Bindings.isEmpty(picker.ticked()));
        setCenter(picker);
        setRight(Controls.styled(
                new VBox(
                        Controls.text(look.say("homework.name-it"), "heading"),
                        title,
                        Controls.text(look.say("homework.invent-help"), "quiet"),
                        Controls.choice(
                                look.say("homework.game"),
                                games,
                                game,
                                type -> look.say(type.title()),
                                type -> game = type),
                        Controls.styled(
                                new HBox(
                                        Controls.choice(
                                                look.say("homework.level"),
                                                IntStream.rangeClosed(1, Generator.LEVELS)
                                                        .boxed()
                                                        .toList(),
                                                level,
                                                number -> look.say("paper.level", number),
                                                number -> level = number),
                                        Controls.button(
                                                Feather.PLUS, look.say("homework.invent"), this::invent, "invent")),
                                "spaced"),
                        new Separator(),
                        count,
                        assign,
                        Controls.text(look.say("homework.assign-help"), "quiet")),
                "side-panel"));
    }

    private void invent() {
        GameType type = game;
        int wanted = level;
        room.tell(Message.of("homework.inventing"));
        inventor.think(
                () -> Generator.of(type)
                        .exercises(wanted, new Random().nextLong(), 1)
                        .get(0)
                        .diagram(look::say),
                picker::add);
    }

    void assign(Path file) {
        List<Diagram> diagrams = List.copyOf(picker.ticked());
        String name = title.getText();
        room.tell(Message.of("paper.working"));
        new BackgroundThinker().think(() -> HomeworkFiles.write(file, name, diagrams, look.words()), this::showFiles);
    }

    private void showFiles(HomeworkFiles files) {
        room.tell(Message.of("homework.ready"));
        setRight(null);
        setCenter(Controls.styled(
                new VBox(
                        Controls.text(look.say("homework.file-assignment"), "heading"),
                        Controls.text(files.assignment().toString()),
                        Controls.text(look.say("homework.file-sheet"), "heading"),
                        Controls.text(files.sheet().toString()),
                        Controls.text(look.say("homework.file-key"), "heading"),
                        Controls.text(files.key().toString()),
                        Controls.text(look.say("homework.what-next"), "quiet")),
                "screen"));
    }
}
