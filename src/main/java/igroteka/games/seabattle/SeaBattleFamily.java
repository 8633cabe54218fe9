package igroteka.games.seabattle;

import igroteka.game.Fields;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The games of shooting at a hidden fleet. */
public final class SeaBattleFamily {
    private static final String CLASSIC_FLEET = "4,3,3,2,2,2,1,1,1,1";
    private static final String UNLIMITED = "unlimited";
    private static final String NONE = "none";

    public static final List<GameType> GAMES = List.of(
            new GameType(
                    "sea-battle",
                    Message.of("seabattle.title"),
                    List.of(
                            Option.size("10x10", List.of("5x5", "6x6", "7x7", "8x8", "10x10")),
                            new Option(
                                    "fleet",
                                    CLASSIC_FLEET,
                                    Message.of("seabattle.fleet"),
                                    List.of("3,2,1", "3,2,2,1,1,1,1", CLASSIC_FLEET)),
                            new Option(
                                    "misses",
                                    UNLIMITED,
                                    Message.of("seabattle.misses"),
                                    List.of("0", "1", "2", "3", "5", UNLIMITED)),
                            new Option("own", NONE, Message.of("seabattle.own-board"), List.of(NONE)),
                            new Option("enemy", NONE, Message.of("seabattle.enemy-board"), List.of(NONE))),
                    SeaBattleFamily::seaBattle),
            Duels.CLASSIC_GAME,
            Duels.SALVO,
            Duels.SEA_AND_LAND,
            Searches.SHIPYARD,
            Searches.HUNT,
            Searches.DENSE_FLEET,
            Searches.EXACT_SALVO,
            SoundingGame.TYPE,
            Regions.TYPE);

    private SeaBattleFamily() {}

    private static SeaBattle seaBattle(Fields options) {
        Sea sea = new Sea(options.size("size", 1, Sea.LARGEST));
        Fleet fleet = Fleet.parse(options.text("fleet"));
        OptionalInt misses = options.text("misses").equals(UNLIMITED)
                ? OptionalInt.empty()
                : OptionalInt.of(options.number("misses", 0, Sea.LARGEST * Sea.LARGEST));
        return new SeaBattle(
                new SeaBattleRules(sea, fleet, misses), scene(sea, options.text("own"), options.text("enemy")));
    }

    private static Optional<Scene> scene(Sea sea, String own, String enemy) {
        if (own.equals(NONE) != enemy.equals(NONE)) {
            throw new BadInput("seabattle.one-board");
        }
        return own.equals(NONE)
                ? Optional.empty()
                : Optional.of(Scene.round(sea, WholeBoard.parse(own), WholeBoard.parse(enemy)));
    }
}
