package igroteka.ui.board;

import igroteka.authoring.Facts;
import igroteka.book.Setup;
import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Budget;
import igroteka.game.Evidence;
import igroteka.study.Thinker;
import igroteka.text.Message;
import igroteka.ui.kit.BackgroundThinker;
import igroteka.ui.kit.Column;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.kit.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** How a fact was found and the boards that show it, with those that the reader has found marked. */
public final class EvidenceView extends BorderPane {
    private static final double SAMPLE_EMS = 8.2;
    private static final int SAMPLES_IN_ROW = 8;

    /** A group's title, or some of its boards. */
    private record Row(Optional<Message> title, List<Evidence.Sample> samples) {}

    private record Found(String value, Evidence evidence) {}

    private final Look look;
    private final Set<String> own;

    public EvidenceView(Shell shell, Setup<?, ?> setup, String fact) {
        look = shell.look();
        own = shell.progress().solutions(setup.type().name(), setup.rules());
        getStyleClass().add("evidence");
        setCenter(Controls.text(look.say("ui.counting"), "quiet"));
        Thinker thinker = new BackgroundThinker();
        thinker.think(
                () -> Facts.of(setup)
                        .find(fact, Budget.nodes(Judge.PROOF_NODES))
                        .map(finding ->
                                new Found(finding.value(), finding.evidence().get())),
                found -> found.ifPresentOrElse(
                        this::show, () -> setCenter(Controls.text(look.say("authoring.fact-past-budget", fact)))));
        sceneProperty().addListener((property, old, scene) -> {
            if (scene == null) {
                thinker.cancel();
            }
        });
    }

    private void show(Found found) {
        List<Row> rows = new ArrayList<>();
        for (Evidence.Group group : found.evidence().groups()) {
            rows.add(new Row(Optional.of(group.title()), List.of()));
            for (int from = 0; from < group.samples().size(); from += SAMPLES_IN_ROW) {
                rows.add(new Row(
                        Optional.empty(),
                        group.samples().subList(from, Math.min(group.samples().size(), from + SAMPLES_IN_ROW))));
            }
        }
        List<String> solutions = rows.stream()
                .flatMap(row -> row.samples().stream())
                .map(Evidence.Sample::solution)
                .filter(solution -> !solution.isEmpty())
                .toList();
        String tally = solutions.isEmpty()
                ? ""
                : " "
                        + look.say(
                                "ui.you-found",
                                solutions.stream().filter(own::contains).count(),
                                solutions.size());
        setTop(new VBox(
                Controls.text(look.say("ui.engine-says", found.value()), "value"),
                Controls.text(look.say(found.evidence().method()) + tally, "method")));
        Column column = new Column(rows.size(), index -> row(rows.get(index)), Double.MAX_VALUE, 0);
        setCenter(column);
        column.requestFocus();
    }

    private Node row(Row row) {
        if (row.title().isPresent()) {
            return new VBox(Controls.text(look.say(row.title().get()), "group"));
        }
        FlowPane boards = Controls.styled(new FlowPane(), "samples");
        double side = look.em(SAMPLE_EMS) * (row.samples().size() <= SAMPLES_IN_ROW / 2 && own.isEmpty() ? 1.5 : 1);
        for (Evidence.Sample sample : row.samples()) {
            boolean mine = own.contains(sample.solution());
            Label caption = Controls.text(mine ? look.say("ui.yours") : look.say(sample.caption()), "caption");
            caption.setMaxWidth(side);
            VBox card = Controls.styled(
                    new VBox(PictureView.still(sample.picture().get(), look, side, side), caption), "sample");
            card.pseudoClassStateChanged(PseudoClass.getPseudoClass("found"), mine);
            boards.getChildren().add(card);
        }
        return boards;
    }
}
