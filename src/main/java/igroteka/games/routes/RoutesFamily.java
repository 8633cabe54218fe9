package igroteka.games.routes;

import igroteka.game.GameType;
import java.util.List;

public final class RoutesFamily {
    public static final List<GameType> GAMES = List.of();

    private RoutesFamily() {}
}
