package igroteka.games.hunts;

import igroteka.engine.Outcome;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.game.Side;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The games of hunting and escaping. */
public final class HuntsFamily {
    public static final List<GameType> GAMES = List.of(
            new GameType("police-car", Message.of("hunts.police-title"), List.of(), rules -> new PoliceCar()),
            new GameType(
                    "landing",
                    Message.of("hunts.landing-title"),
                    List.of(
                            Option.flag("corners", false, Message.of("hunts.option-corners")),
                            Option.flag("pairs", false, Message.of("hunts.option-pairs"))),
                    rules -> new Landing(rules.flag("corners"), rules.flag("pairs"))),
            new GameType(
                    "coin-chase",
                    Message.of("hunts.coins-title"),
                    List.of(Option.flag("triangle", true, Message.of("hunts.option-triangle"))),
                    rules -> new CoinChase(rules.flag("triangle"))),
            new GameType("military-game", Message.of("hunts.military-title"), List.of(), rules -> new MilitaryGame()),
            new GameType(
                    "cows-and-leopards", Message.of("hunts.cows-title"), List.of(), rules -> new CowsAndLeopards()));

    private HuntsFamily() {}

    static List<Side> sides(String... names) {
        return Stream.of(names)
                .map(name -> new Side(name, Message.of("hunts.side-" + name)))
                .toList();
    }

    static Optional<Outcome> win(int player, String reason) {
        return Optional.of(Outcome.win(player, Message.of(reason)));
    }
}
