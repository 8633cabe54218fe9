package igroteka.games.company;

import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.games.chess.ChessFamily;
import igroteka.text.Message;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The games and boards for three and four players. */
public final class CompanyFamily {
    public static final List<GameType> GAMES = List.of(
            game("pair-chess", () -> new PairChess<>(chess())),
            game("three-player-board", () -> new Exhibit("three", ThreeSided.board())),
            game("four-player-board", () -> new Exhibit("four", SquareExhibits.cross())),
            game("chaturanga-board", () -> new Exhibit("chaturanga", SquareExhibits.chaturanga())));

    private CompanyFamily() {}

    private static GameType game(String name, Supplier<Game<?, ?>> game) {
        return new GameType(name, Message.of("company.title." + name), List.of(), rules -> game.get());
    }

    private static Game<?, ?> chess() {
        return ChessFamily.GAMES.stream()
                .filter(type -> type.name().equals("chess"))
                .findFirst()
                .orElseThrow()
                .create(Map.of());
    }
}
