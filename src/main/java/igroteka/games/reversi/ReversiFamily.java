package igroteka.games.reversi;

import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;

/** Reversi, and Othello, whose first four discs have the other colours. */
public final class ReversiFamily {
    private static final long D4_E5 = 0x0000001008000000L;
    private static final long E4_D5 = 0x0000000810000000L;

    public static final List<GameType> GAMES = List.of(new GameType(
            "reversi",
            Message.of("reversi.title"),
            List.of(Option.flag("othello", false, Message.of("reversi.othello"))),
            rules -> new Reversi(new ReversiRules(
                    rules.flag("othello")
                            ? Discs.of(E4_D5, D4_E5, Discs.BLACK)
                            : Discs.of(D4_E5, E4_D5, Discs.BLACK)))));

    private ReversiFamily() {}
}
