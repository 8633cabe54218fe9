package igroteka.games.seabattle;

import igroteka.game.GameType;
import java.util.List;

public final class SeaBattleFamily {
    public static final List<GameType> GAMES = List.of();

    private SeaBattleFamily() {}
}
