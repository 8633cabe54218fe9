package igroteka.games.company;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.catalogue.Catalogue;
import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.game.Game;
import igroteka.game.Typing;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairChessTest {
    private static <P, M> Outcome foolsMate(Game<P, M> game) {
        History<P, M> history = History.from(game.rules().start());
        for (String move : List.of("f3", "e5", "g4", "Qh4")) {
            assertEquals(history.plies(), game.rules().mover(history.position()));
            history = history.then(game.rules(), Typing.legalMove(game, history.position(), move));
        }
        return game.rules().ending(history).orElseThrow();
    }

    @Test
    void bothPartnersWinWhenOneGivesMate() {
        Outcome outcome = foolsMate(Catalogue.find("pair-chess").create(Map.of()));
        assertEquals(
                List.of(-1, 1, -1, 1),
                IntStream.range(0, 4).mapToObj(outcome::lead).toList());
    }
}
