package igroteka.games.untouchable;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import igroteka.engine.goal.Judge;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.game.Typing;
import igroteka.text.BadInput;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class UntouchableTest {
    private final Untouchable game = new Untouchable(SiegeRules.GRID.cell("c6"));

    private Optional<String> ending(String position, String move) {
        Siege siege = game.readPosition(position);
        return game.rules()
                .outcome(game.rules().play(siege, Typing.legalMove(game, siege, move)))
                .map(outcome -> outcome.reason().key());
    }

    @Test
    void theGameEndsInMateStalemateOrTheLossOfTheQueen() {
        assertEquals(Optional.of("untouchable.mate"), ending("queen=b2 black=a5", "Фa3"));
        assertEquals(Optional.of("untouchable.stalemate"), ending("queen=c4 black=a1", "Qb3"));
        assertEquals(Optional.of("untouchable.queen-lost"), ending("queen=g2 black=h1 turn=black", "Кр:g2"));
    }

    @Test
    void theWhiteKingGuardsHisNeighboursButNeverMoves() {
        assertThrows(BadInput.class, () -> ending("queen=b7 black=a8 turn=black", "a8b7"));
        assertThrows(BadInput.class, () -> ending("queen=g7 black=h1", "c6c7"));
    }

    @Test
    void theTableAgreesWithAForwardSearchOnShortMates() {
        SiegeRules rules = game.rules();
        Budget budget = Budget.nodes(Judge.PROOF_NODES);
        for (Siege siege : rules.positions(true)) {
            if (siege.black().equals(SiegeRules.GRID.cell("a5"))) {
                assertEquals(
                        Analyst.withoutShortcuts(rules)
                                .prospect(siege, Aim.win(0), 2, budget)
                                .reachable(),
                        rules.prospect(siege, Aim.win(0), 2, budget)
                                .orElseThrow()
                                .reachable());
            }
        }
    }
}
