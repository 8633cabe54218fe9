package igroteka.games.chase;

import igroteka.game.GameType;
import java.util.List;

public final class ChaseFamily {
    public static final List<GameType> GAMES = List.of();

    private ChaseFamily() {}
}
