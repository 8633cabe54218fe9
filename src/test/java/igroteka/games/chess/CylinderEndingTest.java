package igroteka.games.chess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.engine.geometry.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** King and rook against king on the vertical cylinder, turned so that Black's king is always on the first file. */
class CylinderEndingTest {
    private final VariantRules rules = new VariantRules(new Variant.Builder()
            .board(new Rectangle(new Size(8, 8), Rectangle.Wrap.FILES))
            .build());

    private static Position turned(Position position) {
        int file = position.men().indexOf('k') % 8;
        Position.Draft draft = position.draft();
        for (int cell = 0; cell < 64; cell++) {
            draft.men[cell] = position.at(cell - cell % 8 + (cell + file) % 8);
        }
        return draft.finish();
    }

    private Map<Position, List<Position>> successors(int turn) {
        Map<Position, List<Position>> graph = new HashMap<>();
        for (int code = 0; code < 8 * 64 * 64; code++) {
            Position.Draft draft = new Position.Draft(".".repeat(64).toCharArray());
            draft.men[code / 4096 * 8] = 'k';
            draft.men[code / 64 % 64] = 'K';
            draft.men[code % 64] = 'R';
            draft.turn = turn;
            Position position = draft.finish();
            if (position.men().replace(".", "").length() == 3 && !rules.exposed(position, 1 - turn)) {
                graph.put(
                        position,
                        rules.moves(position).stream()
                                .map(move -> turned(rules.play(position, move)))
                                .toList());
            }
        }
        return graph;
    }

    @Test
    void theRookWinsSeldomAndWithinThreeMoves() {
        Map<Position, List<Position>> defences = successors(Position.BLACK);
        Map<Position, List<Position>> attacks = successors(Position.WHITE);
        Set<Position> won = new HashSet<>();
        List<Integer> counts = new ArrayList<>();
        for (int moves = 1; moves <= 4; moves++) {
            Set<Position> lost = defences.entrySet().stream()
                    .filter(entry -> entry.getValue().isEmpty()
                            ? rules.inCheck(entry.getKey())
                            : won.containsAll(entry.getValue()))
                    .map(Map.Entry::getKey)
                    .collect(Collectors.toSet());
            attacks.entrySet().stream()
                    .filter(entry -> entry.getValue().stream().anyMatch(lost::contains))
                    .forEach(entry -> won.add(entry.getKey()));
            counts.add(8 * won.size());
        }
        assertEquals(172_480, 8 * attacks.size());
        assertEquals(List.of(4832, 4832), counts.subList(2, 4));
    }
}
