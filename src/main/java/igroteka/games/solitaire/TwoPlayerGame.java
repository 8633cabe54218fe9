package igroteka.games.solitaire;

import igroteka.game.Game;
import igroteka.game.Side;
import igroteka.text.Message;
import java.util.List;

/** What the games for two share: white and black, and moves that are written and picked by their two ends. */
interface TwoPlayerGame<P> extends Game<P, Leap> {
    List<String> COLOURS = List.of("white", "black");

    @Override
    default List<Side> sides() {
        return COLOURS.stream()
                .map(colour -> new Side(colour, Message.of("solitaire.side-" + colour)))
                .toList();
    }

    @Override
    default String writeMove(P position, Leap move) {
        return move.toString();
    }

    @Override
    default Leap readMove(P position, String text) {
        return Leap.read(text);
    }
}
