package igroteka.games.solitaire;

import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The games of the solitaire board. */
public final class SolitaireFamily {
    private static final String ANYWHERE = "any";

    /** One hole of each kind; every other is a turn or a mirror image of one of these. */
    private static final List<String> VACANCIES = List.of("d4", "d3", "d2", "d1", "c3", "c2", "c1");

    public static final List<GameType> GAMES = List.of(
            new GameType(
                    "peg-solitaire",
                    Message.of("solitaire.title"),
                    List.of(
                            new Option("empty", "d4", Message.of("solitaire.option-empty"), VACANCIES),
                            new Option(
                                    "finish",
                                    ANYWHERE,
                                    Message.of("solitaire.option-finish"),
                                    List.of(ANYWHERE, "d4"))),
                    rules -> new Solitaire(new SolitaireRules(
                            Cross.hole(rules.text("empty")),
                            rules.text("finish").equals(ANYWHERE)
                                    ? Cross.ALL
                                    : Cross.bit(Cross.hole(rules.text("finish")))))),
            new GameType("solitaire-corners", Message.of("solitaire.title-corners"), List.of(), rules -> new Corners()),
            new GameType(
                    "solitaire-harvest", Message.of("solitaire.title-harvest"), List.of(), rules -> new Harvest()));

    private SolitaireFamily() {}
}
