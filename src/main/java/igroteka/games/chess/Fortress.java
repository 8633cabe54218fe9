package igroteka.games.chess;

import igroteka.engine.solve.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Proves a draw by finding a set of positions that the defender can stay inside for ever: a perpetual check, a
 * desperado, a blockade. It looks only at defences that leave the attacker few moves, and counts everything that it
 * has not seen as lost, so it can fail to find a draw but never invents one.
 */
final class Fortress {
    private static final int MOST_POSITIONS = 30_000;

    private static final class Node {
        private final List<Node> parents = new ArrayList<>();

        /** How many more of its moves must turn out lost for the position to be lost. */
        private int resistance;
    }

    private Fortress() {}

    /** Whether the defender is proved not to lose, by moves that leave at most so many replies. */
    static boolean holds(Bitboards start, int defender, int replies, Budget budget) {
        Map<Bitboards, Node> nodes = new HashMap<>();
        Node root = new Node();
        nodes.put(start, root);
        List<Bitboards> seen = new ArrayList<>(List.of(start));
        Deque<Node> lost = new ArrayDeque<>();
        for (int i = 0; i < seen.size(); i++) {
            Bitboards position = seen.get(i);
            Node node = Objects.requireNonNull(nodes.get(position));
            if (seen.size() > MOST_POSITIONS) {
                lost.add(node);
                continue;
            }
            boolean defending = position.turn() == defender;
            int[] moves = Generator.list(position);
            budget.spend(1 + moves.length / 4);
            for (int move : moves) {
                Bitboards after = position.play(move);
                if (!defending || Generator.count(after) <= replies) {
                    nodes.computeIfAbsent(after, fresh -> {
                                seen.add(fresh);
                                return new Node();
                            })
                            .parents
                            .add(node);
                    node.resistance = defending ? node.resistance + 1 : 1;
                }
            }
            if (defending && node.resistance == 0 && (moves.length > 0 || position.exposed(true))) {
                lost.add(node);
            }
        }
        while (!lost.isEmpty()) {
            Node node = lost.remove();
            node.parents.stream().filter(parent -> --parent.resistance == 0).forEach(lost::add);
        }
        return root.resistance > 0;
    }
}
