package igroteka.games.chess;

import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Analyst;
import java.util.ArrayList;
import igroteka.engine.solve.Budget;
import java.util.Collections;
import java.util.stream.Collectors;
import org.junit.jupiter.params.provider.CsvSource;
import igroteka.engine.goal.Judge;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import java.util.Random;
import igroteka.engine.geometry.Size;
import org.junit.jupiter.api.Test;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

class SiegeTest {
    private static final Aim MATE = new Aim.Reach(Position.WHITE, "mate", false);

    private static Position scattered(String men, int cells, Random random) {
        List<Character> board = new ArrayList<>(Collections.nCopies(cells - men.length(), Position.EMPTY));
        men.chars().forEach(man -> board.add((char) man));
        Collections.shuffle(board, random);
        return new Position.Draft(board.stream().map(String::valueOf).collect(Collectors.joining()).toCharArray())
                .finish();
    }

    /** The grasshopper and the nightrider give checks that a move elsewhere opens or supplies with a hurdle. */
    @ParameterizedTest
    @CsvSource({"NONE, KRBGkn", "FILES, KQPHkp", "TORUS, KQRGk"})
    void agreesWithTheGenericSearch(Rectangle.Wrap wrap, String men) {
        VariantRules rules = new VariantRules(
                new Variant.Builder().board(new Rectangle(new Size(5, 5), wrap)).build());
        Random random = new Random(6);
        int mates = 0;
        for (int trial = 0; trial < 120; trial++) {
            Position position = scattered(men, 25, random);
            if (!rules.exposed(position, Position.BLACK) && !rules.stuck(position)) {
                boolean expected = Analyst.withoutShortcuts(rules)
                        .prospect(position, MATE, 2, Budget.nodes(Judge.PROOF_NODES))
                        .reachable();
                assertEquals(
                        expected,
                        Siege.prospect(rules, position, MATE, 2, Budget.nodes(Judge.PROOF_NODES))
                                .orElseThrow()
                                .reachable(),
                        position.men());
                mates += expected ? 1 : 0;
            }
        }
        assertTrue(mates > 0);
    }

    /** Turning the cylinder changes nothing, so Black's king is kept on one file and the counts are eight times less. */
    @Test
    void aRookSeldomMatesOnACylinder() {
        VariantRules rules = new VariantRules(new Variant.Builder()
                .board(new Rectangle(new Size(8, 8), Rectangle.Wrap.FILES))
                .build());
        int legal = 0;
        int won = 0;
        for (int code = 0; code < 8 * 64 * 64; code++) {
            char[] men = ".".repeat(64).toCharArray();
            men[code / 4096 * 8] = 'k';
            men[code / 64 % 64] = 'K';
            men[code % 64] = 'R';
            Position position = new Position.Draft(men).finish();
            if (position.men().replace(".", "").length() == 3 && !rules.exposed(position, Position.BLACK)) {
                legal++;
                boolean nearEdge = Math.abs(code / 4096 - 3.5) > 2 && Math.abs(code / 512 % 8 - code / 4096) <= 3;
                won += nearEdge && Siege.prospect(rules, position, MATE, 3, Budget.nodes(Judge.PROOF_NODES)).orElseThrow().reachable() ? 1 : 0;
            }
        }
        assertEquals(List.of(172_480, 4832), List.of(8 * legal, 8 * won));
    }
}
