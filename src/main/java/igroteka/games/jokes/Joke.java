package igroteka.games.jokes;

import igroteka.games.chess.Bitboards;
import igroteka.games.chess.Orthodox;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What White may do before ordinary play begins. */
interface Joke {
    /** The FEN of a problem that has this joke. */
    String example();

    Message explanation();

    /** What the reader should click next. */
    Message prompt(List<String> picks);

    /** The men to choose from under the board; {@link Orthodox#EMPTY} is the choice of none. */
    String tray(Bitboards shown);

    /** Everything that a reader might try, with objections to what is not allowed. */
    Stream<Act.Trick> tricks(Scene scene);

    /** The pick of a man in the tray. */
    static String card(char man) {
        return "@" + man;
    }

    /** The trick of taking a man from the tray to a square. */
    static Act.Trick setDown(Orthodox chess, char man, int square, Scene result, Optional<Message> objection) {
        String name = chess.name(square);
        return new Act.Trick(
                man + "@" + name,
                List.of(card(man), name),
                Message.of("jokes.set-down", chess.title(man), name),
                result,
                objection);
    }
}
