package igroteka.games.corners;

import igroteka.engine.geometry.Grid;
import igroteka.game.Fields;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.stream.Stream;

/** Corners, halma and salta. */
public final class CornersFamily {
    private static final List<String> LINES =
            Stream.of(Field.Lines.values()).map(Names::of).toList();
    private static final List<String> HOMES =
            Stream.of(Home.values()).map(Names::of).toList();

    public static final List<GameType> GAMES = List.of(
            race("corners", "8", Home.SQUARE, Field.Lines.STRAIGHT, 40),
            race("halma", "16", Home.HALMA, Field.Lines.ALL, 100),
            new GameType(
                    "corners-puzzle",
                    Message.of("corners.title-puzzle"),
                    List.of(
                            new Option("from", "a1,a2,b1,b2", Message.of("corners.option-from"), List.of()),
                            new Option("to", "g7,g8,h7,h8", Message.of("corners.option-to"), List.of()),
                            linesOption(Field.Lines.STRAIGHT)),
                    rules -> new Crossing(lines(rules), rules.list("from"), rules.list("to"))),
            new GameType("salta", Message.of("corners.title-salta"), List.of(), rules -> new Salta()));

    private CornersFamily() {}

    private static Option linesOption(Field.Lines standard) {
        return new Option("lines", Names.of(standard), Message.of("corners.option-lines"), List.of());
    }

    private static Field.Lines lines(Fields rules) {
        return Field.Lines.values()[rules.oneOf("lines", LINES)];
    }

    private static GameType race(String name, String size, Home home, Field.Lines lines, int movesToLeave) {
        return new GameType(
                name,
                Message.of("corners.title-" + name),
                List.of(
                        Option.size(
                                size,
                                home == Home.HALMA ? List.of("10", "12", "16") : List.of("7", "7x8", "8", "9", "10")),
                        new Option("home", Names.of(home), Message.of("corners.option-home"), List.of()),
                        linesOption(lines),
                        new Option(
                                "leave", String.valueOf(movesToLeave), Message.of("corners.option-leave"), List.of())),
                rules -> new Corners(new CornersRules(
                        new Field(new Grid(rules.size("size", 4, 16)), lines(rules)),
                        Home.values()[rules.oneOf("home", HOMES)],
                        rules.number("leave", 1, 500))));
    }
}
