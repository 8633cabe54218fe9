package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Size;
import igroteka.engine.solve.Aim;
import igroteka.game.Fields;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The puzzles about where to shoot and where to stand, as the catalogue lists them. */
final class Searches {
    private static final String UNLIMITED = "unlimited";
    private static final List<String> SIZES = Option.range(4, Sea.LARGEST);

    static final GameType HUNT = new GameType(
            "ship-hunt",
            Message.of("seasearch.hunt"),
            List.of(
                    Option.size("10", SIZES),
                    new Option("ship", "4", Message.of("seasearch.ship"), Option.range(2, 4)),
                    new Option("shots", UNLIMITED, Message.of("seasearch.shells"), List.of(UNLIMITED))),
            options -> new Hunt(
                    sea(options),
                    Duels.units(options.text("ship")),
                    options.text("shots").equals(UNLIMITED)
                            ? Aim.UNLIMITED
                            : options.number("shots", 1, Sea.LARGEST * Sea.LARGEST)));

    static final GameType EXACT_SALVO = new GameType(
            "exact-salvo",
            Message.of("seasearch.exact-salvo"),
            List.of(Option.size("10", SIZES), Option.flag("long", false, Message.of("seasearch.long"))),
            options -> {
                int side = options.side("size", 2, Sea.LARGEST);
                Sea sea = new Sea(new Size(side, side));
                return options.flag("long") ? new LongSalvo(sea) : new DestroyerSalvo(sea);
            });

    static final GameType SHIPYARD = new GameType(
            "polyomino-ships",
            Message.of("seasearch.yard"),
            List.of(new Option("squares", "4", Message.of("seasearch.ship"), Option.range(2, 5))),
            options -> new Shipyard(options.number("squares", 2, 5)));

    static final GameType DENSE_FLEET = new GameType(
            "dense-fleet",
            Message.of("seasearch.dense"),
            List.of(
                    Option.size("10", List.of("10")),
                    new Option("fleet", "4,3,3,2,2,2", Message.of("seabattle.fleet"), List.of("4,3,3,2,2,2")),
                    new Option("room", "60", Message.of("seasearch.room-option"), List.of("50", "55", "60"))),
            options -> new DenseFleet(new DenseRules(
                    new Theatre(sea(options), Bits.EMPTY, Duels.units(options.text("fleet"))),
                    options.number("room", 0, Sea.LARGEST * Sea.LARGEST))));

    private Searches() {}

    private static Sea sea(Fields options) {
        return new Sea(options.size("size", 2, Sea.LARGEST));
    }
}
