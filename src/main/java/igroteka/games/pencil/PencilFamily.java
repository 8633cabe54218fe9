package igroteka.games.pencil;

import igroteka.game.GameType;
import igroteka.text.Message;
import java.util.List;

/** The games that are drawn freehand. */
public final class PencilFamily {
    public static final List<GameType> GAMES = List.of(
            new GameType("four-colours", Message.of("pencil.map.title"), List.of(), rules -> new FourColours()));

    private PencilFamily() {}
}
