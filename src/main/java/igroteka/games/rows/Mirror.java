package igroteka.games.rows;

import igroteka.engine.History;
import igroteka.game.Strategy;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Takes the centre if there is one, and answers each move in the opposite cell.
 *
 * @param copies whether, where a player may put either sign, the answer has the same sign and not the other
 */
record Mirror(MarkRules rules, boolean copies) {
    static List<Strategy<Marks, Move>> strategies(MarkRules rules) {
        Strategy<Marks, Move> mirror =
                new Strategy<>("mirror", Message.of("rows.mirror"), new Mirror(rules, false)::reply);
        return rules.wild()
                ? List.of(mirror, new Strategy<>("copy", Message.of("rows.copy"), new Mirror(rules, true)::reply))
                : List.of(mirror);
    }

    Optional<Move> reply(History<Marks, Move> history) {
        Marks marks = history.position();
        Board board = rules.board;
        Sign own = Sign.of(marks.mover());
        int centre = board.cells() / 2;
        if (board.opposite(centre) == centre && marks.count() == 0 && marks.free(centre)) {
            return Optional.of(new Move(centre, own));
        }
        return Stream.of(Sign.values())
                .filter(sign -> rules.wild() || sign != own)
                .flatMap(sign -> marks.of(sign).stream()
                        .mapToObj(cell -> new Move(board.opposite(cell), copies ? sign : sign.other())))
                .filter(move -> marks.free(move.cell()))
                .findFirst();
    }
}
