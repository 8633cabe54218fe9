package igroteka.games.jokes;

import igroteka.games.chess.Bitboards;
import igroteka.games.chess.Orthodox;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The board is turned half way round under the men's feet, so that the pawns face the other way. */
record TurnedBoard(Orthodox chess) implements Joke {
    static final String TURN = "turn";

    @Override
    public String example() {
        return "rnbkqbnr/pppppppp/8/8/8/8/8/RNBQKBNR w";
    }

    @Override
    public Message explanation() {
        return Message.of("jokes.rules-turned");
    }

    @Override
    public Message prompt(List<String> picks) {
        return Message.of("jokes.prompt-turn");
    }

    @Override
    public String tray(Bitboards shown) {
        return "";
    }

    @Override
    public Stream<Act.Trick> tricks(Scene scene) {
        String turned =
                new StringBuilder(chess.placing(scene.board())).reverse().toString();
        return Stream.of(new Act.Trick(
                TURN,
                List.of(TURN),
                Message.of("jokes.turn"),
                new Scene(chess.position(turned.toCharArray(), Orthodox.WHITE), Scene.Phase.PLAY),
                Optional.empty()));
    }
}
