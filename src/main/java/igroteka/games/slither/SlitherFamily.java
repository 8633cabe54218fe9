package igroteka.games.slither;

import igroteka.game.GameType;
import java.util.List;

public final class SlitherFamily {
    public static final List<GameType> GAMES = List.of();

    private SlitherFamily() {}
}
