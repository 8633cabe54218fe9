package igroteka.ui.board;

import igroteka.book.Mode;
import igroteka.game.Fact;
import igroteka.game.Game;
import igroteka.game.Option;
import igroteka.game.Overlay;
import igroteka.game.Side;
import igroteka.study.Seating;
import igroteka.study.Session;
import igroteka.text.Message;
import igroteka.text.Names;
import igroteka.ui.kit.Controls;
import igroteka.ui.kit.Look;
import igroteka.ui.kit.Shell;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the reader can choose or switch on: sides and rivals, the size, overlays, galleries and demonstrations. */
final class OptionBar<P, M> extends FlowPane {
    /** More overlays than this go into a menu, to leave the room to the board. */
    private static final int MOST_CHIPS = 4;

    private final Session<P, M> session;
    private final Shell shell;
    private final Look look;
    private final List<Runnable> updates = new ArrayList<>();

    OptionBar(Session<P, M> session, Shell shell, Consumer<Map<String, String>> adjust) {
        this.session = session;
        this.shell = shell;
        this.look = shell.look();
        getStyleClass().addAll("bar", "options");
        Game<P, M> game = session.setup().game();
        session.setup().adjustable().forEach(option -> getChildren().add(option(option, adjust)));
        if (session.mode() == Mode.PLAY && game.rules().players() > 1) {
            seats(game.sides());
        }
        if (game.overlays().size() > MOST_CHIPS) {
            getChildren().add(menu(game.overlays()));
        } else {
            game.overlays()
                    .forEach(overlay -> toggle(
                            look.say(overlay.label()),
                            "overlay-" + overlay.name(),
                            () -> session.overlays().shows(overlay),
                            on -> session.overlays().toggle(overlay)));
        }
        if (session.canValueMoves()) {
            toggle(look.say("ui.values"), "values", session::valuesMoves, session::valueMoves);
        }
        game.facts()
                .forEach(fact -> fact.gallery()
                        .ifPresent(label -> getChildren()
                                .add(Controls.button(
                                        Feather.GRID,
                                        look.say(label),
                                        () -> gallery(fact, label),
                                        "chip",
                                        "gallery"))));
        game.demonstrations()
                .forEach(shown -> getChildren()
                        .add(Controls.button(
                                Feather.FILM,
                                look.say(shown.label()),
                                () -> session.line().watch(shown),
                                "chip",
                                "demonstration")));
    }

    void refresh() {
        updates.forEach(Runnable::run);
    }

    private Node option(Option option, Consumer<Map<String, String>> adjust) {
        String now = session.setup().rules().getOrDefault(option.name(), option.standard());
        List<String> values = option.choices().contains(now)
                ? option.choices()
                : Stream.concat(Stream.of(now), option.choices().stream()).toList();
        String label = look.say(option.label());
        return Controls.styled(
                Controls.choice(label, values, now, value -> label + ": " + look.say(option.wording(value)), value -> {
                    Map<String, String> rules =
                            new LinkedHashMap<>(session.setup().rules());
                    rules.put(option.name(), value);
                    adjust.accept(rules);
                }),
                "option-" + option.name());
    }

    private void seats(List<Side> sides) {
        ChoiceBox<Side> side = Controls.choice(
                look.say("ui.side"),
                sides,
                sides.get(session.seating().side()),
                one -> look.say("ui.you-are", one.label()),
                one -> session.seat(
                        new Seating(sides.indexOf(one), session.seating().rival())));
        ChoiceBox<Seating.Rival> rival = Controls.choice(
                look.say("ui.rival"),
                session.rivals(),
                session.seating().rival(),
                this::rivalName,
                one -> session.seat(new Seating(session.seating().side(), one)));
        updates.add(() -> Controls.reveal(side, session.seating().rival() != Seating.Rival.FRIEND));
        getChildren().addAll(Controls.styled(rival, "rival"), Controls.styled(side, "side"));
    }

    private String rivalName(Seating.Rival rival) {
        return rival == Seating.Rival.STRATEGY
                ? look.say(
                        "ui.rival-strategy",
                        session.setup().strategy().orElseThrow().label())
                : look.say("ui.rival-" + Names.of(rival));
    }

    private Node menu(List<Overlay> overlays) {
        MenuButton menu = new MenuButton(look.say("ui.overlays"), new FontIcon(Feather.EYE));
        for (Overlay overlay : overlays) {
            CheckMenuItem item = new CheckMenuItem(look.say(overlay.label()));
            item.setOnAction(event -> session.overlays().toggle(overlay));
            updates.add(() -> item.setSelected(session.overlays().shows(overlay)));
            menu.getItems().add(item);
        }
        return menu;
    }

    private void toggle(String label, String style, BooleanSupplier state, Consumer<Boolean> action) {
        ToggleButton chip = Controls.styled(new ToggleButton(label), "chip", style);
        FontIcon eye = new FontIcon(Feather.EYE_OFF);
        chip.setGraphic(eye);
        chip.setOnAction(event -> action.accept(chip.isSelected()));
        updates.add(() -> {
            chip.setSelected(state.getAsBoolean());
            eye.setIconCode(chip.isSelected() ? Feather.EYE : Feather.EYE_OFF);
        });
        getChildren().add(chip);
    }

    private void gallery(Fact<P> fact, Message label) {
        session.noteHelp();
        shell.showSheet(look.say(label), new EvidenceView(shell, session.setup(), fact.name()));
    }
}
