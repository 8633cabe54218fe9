package igroteka.games.tabletop;

import igroteka.engine.Outcome;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.game.Side;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The small games that stand alone. */
public final class TabletopFamily {
    public static final List<GameType> GAMES = List.of(
            new GameType(
                    "hip",
                    Message.of("tabletop.hip-title"),
                    List.of(Option.size("6", Option.range(3, 8))),
                    rules -> new Hip(rules.side("size", 3, 8))),
            new GameType(
                    "black-path",
                    Message.of("tabletop.path-title"),
                    List.of(Option.size("4", Option.range(3, 8))),
                    rules -> new BlackPath(rules.side("size", 3, 8))),
            new GameType("focus", Message.of("tabletop.focus-title"), List.of(), rules -> new Focus()),
            new GameType("trip", Message.of("tabletop.trip-title"), List.of(), rules -> new Trip()),
            new GameType("sanspikoz", Message.of("tabletop.joke-title"), List.of(), rules -> new Sanspikoz()));

    private TabletopFamily() {}

    static List<Side> sides(String... names) {
        return Stream.of(names)
                .map(name -> new Side(name, Message.of("tabletop.side-" + name)))
                .toList();
    }

    static Optional<Outcome> win(int player, String reason) {
        return Optional.of(Outcome.win(player, Message.of(reason)));
    }
}
