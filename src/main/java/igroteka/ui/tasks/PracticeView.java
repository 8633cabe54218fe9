package igroteka.ui.tasks;

import igroteka.authoring.Exercise;
import igroteka.authoring.Generator;
import igroteka.book.Diagram;
import igroteka.game.GameType;
import igroteka.study.Thinker;
import igroteka.text.BadInput;
import igroteka.ui.board.BoardPanel;
import igroteka.ui.kit.BackgroundThinker;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.kit.Shell;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * New exercises, one after another. The first seed is the number of those already solved, so an exercise that was
 * left unfinished comes up again, with its board.
 */
final class PracticeView extends VBox {
    /** A small game may run out of new exercises; after so many solved ones in a row, one is repeated. */
    private static final int MOST_SKIPPED = 20;

    private record Made(Diagram diagram, long seed) {}

    private final Shell shell;
    private final Look look;
    private final Thinker thinker = new BackgroundThinker();
    private final StackPane table = new StackPane();
    private int level;
    private long seed;

    /** Starts with the first of the wanted games that can generate. */
    PracticeView(Shell shell, List<String> wanted, int level) {
        this.shell = shell;
        this.look = shell.look();
        this.level = level;
        getStyleClass().add("screen");
        setVgrow(table, Priority.ALWAYS);
        getChildren().add(table);
        say(look.say("learner.composing"));
        thinker.think(
                Generator::games,
                games -> offer(
                        games,
                        wanted.stream()
                                .flatMap(name -> games.stream()
                                        .filter(game -> game.name().equals(name)))
                                .findFirst()
                                .orElse(games.get(0))));
        sceneProperty().addListener((property, old, scene) -> {
            if (scene == null) {
                thinker.cancel();
            }
        });
    }

    private void offer(List<GameType> games, GameType first) {
        ChoiceBox<GameType> game =
                Controls.choice(look.say("learner.by-game"), games, first, type -> look.say(type.title()), this::begin);
        ChoiceBox<Integer> levels = Controls.choice(
                look.say("learner.by-level"),
                IntStream.rangeClosed(1, Generator.LEVELS).boxed().toList(),
                level,
                number -> look.say("learner.level", number),
                number -> {
                    level = number;
                    begin(game.getValue());
                });
        Button another = Controls.button(
                Feather.SHUFFLE,
                look.say("learner.another"),
                () -> compose(game.getValue(), seed + 1),
                "primary",
                "another");
        getChildren().add(0, Controls.styled(new FlowPane(game, levels, another), "bar", "filters"));
        begin(first);
    }

    private void begin(GameType game) {
        compose(
                game,
                shell.progress().solved().stream()
                        .filter(id -> id.startsWith(game.name() + "-")
                                && shell.book().find(id).isEmpty())
                        .count());
    }

    private void compose(GameType game, long from) {
        say(look.say("learner.composing"));
        seed = from;
        Set<String> solved = Set.copyOf(shell.progress().solved());
        int wanted = level;
        thinker.think(
                () -> BadInput.ignoring(() -> unsolved(game, wanted, from, solved)),
                made -> made.ifPresentOrElse(this::show, () -> say(look.say("learner.none-composed"))));
    }

    private Made unsolved(GameType game, int wanted, long from, Set<String> solved) {
        Generator generator = Generator.of(game);
        for (long next = from; ; next++) {
            Exercise exercise = generator.exercises(wanted, next, 1).get(0);
            if (!solved.contains(exercise.id()) || next == from + MOST_SKIPPED) {
                return new Made(exercise.diagram(look::say), next);
            }
        }
    }

    private void show(Made made) {
        seed = made.seed();
        BoardPanel panel = new BoardPanel(shell, made.diagram());
        table.getChildren().setAll(panel);
        if (!(getScene().getFocusOwner() instanceof ChoiceBox)) {
            panel.focusBoard();
        }
    }

    private void say(String text) {
        table.getChildren().setAll(Controls.text(text, "quiet"));
    }
}
