package igroteka.ui.tasks;

import igroteka.book.Chapter;
import igroteka.book.Diagram;
import igroteka.book.Link;
import igroteka.catalogue.Catalogue;
import igroteka.text.BadInput;
import igroteka.text.Names;
import igroteka.ui.kit.Column;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.kit.Shell;
import igroteka.ui.reader.DiagramCards;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every puzzle of the book as a card, under the filters. Cards are built only as they come into view. */
public final class TasksView extends VBox {
    private static final double CARD_EMS = 12.5;
    private static final double GAP_EMS = 0.7;

    /** What the card's padding and the list's scroll bar take, with a little to spare. */
    private static final double MARGIN_EMS = 1.3;

    private record Task(Diagram puzzle, Chapter chapter, TaskFilter.State state) {}

    private final Shell shell;
    private final Look look;
    private final Consumer<TaskFilter> keep;
    private final List<Task> tasks = new ArrayList<>();
    private final FlowPane filters = Controls.styled(new FlowPane(), "bar", "filters");
    private final Label count = Controls.text("", "quiet");
    private TaskFilter filter;

    /** Starts with a filter, and gives every change of it to {@code keep}. */
    public TasksView(Shell shell, TaskFilter filter, Consumer<TaskFilter> keep) {
        this.shell = shell;
        this.look = shell.look();
        this.filter = filter;
        this.keep = keep;
        Set<Diagram> puzzles = Set.copyOf(shell.course().puzzles(look.language()));
        List<Diagram> due = shell.course().due();
        for (List<Chapter> parts : shell.book().wholeChapters()) {
            parts.stream()
                    .flatMap(part -> part.diagrams().stream())
                    .filter(puzzles::contains)
                    .forEach(puzzle -> tasks.add(
                            new Task(puzzle, parts.get(0), TaskFilter.State.of(puzzle, shell.progress(), due))));
        }
        filters.getChildren()
                .addAll(
                        choice(
                                "chapter",
                                tasks.stream().map(Task::chapter).distinct().toList(),
                                filter.chapter(),
                                Chapter::title,
                                TaskFilter::inChapter),
                        games(),
                        choice(
                                "level",
                                IntStream.rangeClosed(1, Diagram.HIGHEST_LEVEL)
                                        .boxed()
                                        .toList(),
                                filter.level(),
                                level -> look.say("learner.level", level),
                                TaskFilter::atLevel),
                        choice(
                                "state",
                                List.of(TaskFilter.State.values()),
                                filter.state(),
                                this::stateName,
                                TaskFilter::inState));
        Button practise =
                Controls.button(Feather.SHUFFLE, look.say("learner.practice"), this::practise, "primary", "practise");
        getStyleClass().add("screen");
        getChildren()
                .addAll(filters, new Region(), Controls.styled(new HBox(count, Controls.spring(), practise), "spaced"));
        widthProperty().addListener(width -> fill());
    }

    /** The games of the chosen chapter. */
    private Node games() {
        List<String> games = tasks.stream()
                .filter(task ->
                        TaskFilter.ALL.inChapter(filter.chapter()).admits(task.puzzle(), task.chapter(), task.state()))
                .map(task -> TaskFilter.gameOf(task.puzzle()))
                .distinct()
                .sorted(Comparator.comparing(this::gameName))
                .toList();
        filter = filter.ofGame(filter.game().filter(games::contains));
        return choice("game", games, filter.game(), this::gameName, TaskFilter::ofGame);
    }

    private <T> Node choice(
            String name,
            List<T> items,
            Optional<T> chosen,
            Function<T, String> wording,
            BiFunction<TaskFilter, Optional<T>, TaskFilter> change) {
        String any = look.say("learner.any-" + name);
        return Controls.styled(
                Controls.choice(
                        look.say("learner.by-" + name),
                        Stream.concat(
                                        Stream.of(Optional.<T>empty()),
                                        items.stream().map(Optional::of))
                                .toList(),
                        chosen,
                        item -> item.map(wording).orElse(any),
                        item -> narrow(change.apply(filter, item))),
                "by-" + name);
    }

    private void narrow(TaskFilter other) {
        boolean otherChapter = !other.chapter().equals(filter.chapter());
        filter = other;
        if (otherChapter) {
            filters.getChildren().set(1, games());
        }
        keep.accept(filter);
        fill();
    }

    private String gameName(String game) {
        return BadInput.ignoring(() -> look.say(Catalogue.find(game).title())).orElse(game);
    }

    private String stateName(TaskFilter.State state) {
        return look.say("learner.state-" + Names.of(state));
    }

    private List<Task> shown() {
        return tasks.stream()
                .filter(task -> filter.admits(task.puzzle(), task.chapter(), task.state()))
                .toList();
    }

    private void practise() {
        List<String> games = shown().stream()
                .map(task -> TaskFilter.gameOf(task.puzzle()))
                .distinct()
                .toList();
        shell.showSheet(
                look.say("learner.practice"),
                new PracticeView(
                        shell,
                        filter.game().map(List::of).orElse(games),
                        filter.level().orElse(shell.course().level())));
    }

    private void fill() {
        List<Task> shown = shown();
        double room = getWidth() - look.em(MARGIN_EMS) + look.em(GAP_EMS);
        int across = Math.max(1, (int) (room / look.em(CARD_EMS + GAP_EMS)));
        double width = Math.floor(room / across - look.em(GAP_EMS));
        List<Supplier<Node>> rows = new ArrayList<>();
        for (int first = 0; first < shown.size(); first += across) {
            List<Task> row = shown.subList(first, Math.min(shown.size(), first + across));
            rows.add(() -> Controls.styled(
                    new HBox(
                            look.em(GAP_EMS),
                            row.stream().map(task -> card(task, width)).toArray(Node[]::new)),
                    "task-row"));
        }
        if (rows.isEmpty()) {
            rows.add(() -> Controls.text(look.say("learner.no-tasks"), "quiet"));
        }
        getChildren().set(1, Column.listing(rows));
        count.setText(look.say(
                "learner.tasks-count",
                shown.size(),
                shown.stream()
                        .filter(task -> shell.progress().isSolved(task.puzzle().id()))
                        .count()));
    }

    private Node card(Task task, double width) {
        Diagram puzzle = task.puzzle();
        Label title = Controls.text(look.say(puzzle.title()), "card-title");
        Label level = Controls.styled(
                new Label(puzzle.level()
                        .map(dots -> "●".repeat(dots) + "○".repeat(Diagram.HIGHEST_LEVEL - dots))
                        .orElse("")),
                "level");
        level.setMinWidth(USE_PREF_SIZE);
        Label state = Controls.styled(new Label(), "state", Names.of(task.state()));
        if (task.state() != TaskFilter.State.UNTRIED) {
            state.setText(look.say("learner.badge-" + Names.of(task.state())));
            state.setGraphic(new FontIcon(
                    switch (task.state()) {
                        case DUE -> Feather.REPEAT;
                        case SOLVED, HELPED -> Feather.CHECK_CIRCLE;
                        case STARTED, UNTRIED -> Feather.EDIT_3;
                    }));
        }
        Region slack = new Region();
        setVgrow(slack, Priority.ALWAYS);
        VBox card = Controls.styled(
                new VBox(
                        DiagramCards.thumbnail(puzzle, look, width - look.em(MARGIN_EMS), look.em(CARD_EMS - 2.5)),
                        title,
                        slack,
                        Controls.styled(new HBox(level, Controls.spring(), state), "entry")),
                "card",
                "task-card");
        card.setPrefWidth(width);
        String spoken = Stream.of(
                        Optional.of(title.getText()),
                        puzzle.level().map(number -> look.say("learner.level", number)),
                        Optional.of(stateName(task.state())))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(". "));
        return Controls.pressable(card, spoken, () -> shell.follow(Link.to(puzzle)));
    }
}
