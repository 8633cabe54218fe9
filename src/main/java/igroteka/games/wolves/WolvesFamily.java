package igroteka.games.wolves;

import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** Wolves and sheep. */
public final class WolvesFamily {
    private static final List<String> PASTURES = List.of("b8", "d8", "f8", "h8");

    public static final List<GameType> GAMES = List.of(new GameType(
            "wolves-and-sheep",
            Message.of("wolves.title"),
            List.of(
                    new Option("sheep", "d8", Message.of("wolves.option-sheep"), PASTURES),
                    Option.flag("sheep-first", false, Message.of("wolves.option-first"))),
            rules -> new Wolves(PASTURES.get(rules.oneOf("sheep", PASTURES)), rules.flag("sheep-first") ? 1 : 0)));

    private WolvesFamily() {}
}
