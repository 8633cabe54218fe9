package igroteka.games.renju;

import igroteka.catalogue.Catalogue;
import igroteka.game.Fields;
import igroteka.game.Typing;
import igroteka.text.Language;
import igroteka.text.Translator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A game with a position on it, for tests to play on. */
record Table(Renju game, Stones stones) {
    static Table of(String name, String rules, String position) {
        Renju game = (Renju) Catalogue.find(name).create(Fields.split(rules));
        return new Table(game, Typing.position(game, position));
    }

    static Table renju(String position) {
        return of("renju", "", position);
    }

    Table after(String moves) {
        Stones at = stones;
        for (String move : moves.split(" ")) {
            at = game.rules().play(at, Typing.legalMove(game, at, move));
        }
        return new Table(game, at);
    }

    /** Why the move is refused, in English; empty if it is legal. */
    String refusal(String move) {
        return game.rules()
                .refusal(stones, game.readMove(stones, move))
                .map(new Translator(Language.EN)::say)
                .orElse("");
    }

    Set<String> fouls() {
        return game.rules().fouls(stones, Stones.BLACK).keySet().stream()
                .map(game.rules().grid()::name)
                .collect(Collectors.toSet());
    }

    /** Black's lead in a finished game. */
    Optional<Integer> result() {
        return game.rules().outcome(stones).map(outcome -> outcome.lead(Stones.BLACK));
    }
}
