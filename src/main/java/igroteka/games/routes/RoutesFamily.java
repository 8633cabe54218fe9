package igroteka.games.routes;

import igroteka.engine.geometry.Grid;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** The puzzles about leading one piece over the board. */
public final class RoutesFamily {
    static final int SMALLEST_BOARD = 3;
    static final int LARGEST_BOARD = 10;

    private static final int LARGEST_TOUR = 12;
    private static final int LARGEST_SWEEP = 8;
    private static final int LONGEST_SWEEP = 63;

    public static final List<GameType> GAMES = List.of(
            new GameType(
                    "attila",
                    Message.of("routes.attila"),
                    List.of(Option.size("8", Option.range(SMALLEST_BOARD, LARGEST_BOARD))),
                    rules -> new Attila(rules.side("size", SMALLEST_BOARD, LARGEST_BOARD))),
            new GameType(
                    "knights-tour",
                    Message.of("tours.knight"),
                    List.of(
                            Option.size("8", Option.range(5, LARGEST_TOUR)),
                            new Option("tour", "open", Message.of("tours.kind"), List.of()),
                            new Option("ornament", "none", Message.of("tours.ornament"), List.of())),
                    rules -> new KnightTour(
                            new Grid(rules.size("size", SMALLEST_BOARD, LARGEST_TOUR)),
                            TourRules.Kind.values()[rules.oneOf("tour", List.of("open", "closed", "halves"))],
                            Ornament.values()[rules.oneOf("ornament", List.of("none", "mirror", "rosette"))])),
            new GameType(
                    "queens-tour",
                    Message.of("tours.queen"),
                    List.of(
                            Option.size("8", Option.range(SMALLEST_BOARD, LARGEST_SWEEP)),
                            new Option("moves", "15", Message.of("tours.limit"), List.of()),
                            Option.flag("crossing", false, Message.of("tours.crossing"))),
                    rules -> new QueenTour(
                            new Grid(rules.size("size", SMALLEST_BOARD, LARGEST_SWEEP)),
                            rules.number("moves", 1, LONGEST_SWEEP),
                            rules.flag("crossing"))));

    private RoutesFamily() {}
}
