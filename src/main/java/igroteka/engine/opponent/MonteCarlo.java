package igroteka.engine.opponent;

import igroteka.engine.Listed;
import igroteka.engine.solve.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Monte Carlo tree search, for games with no evaluation and any number of players: random games vote for a move. */
final class MonteCarlo<P, M> {
    private static final double EXPLORATION = 1.0;

    /** A random game that lasts longer is called a draw. */
    private static final int LONGEST_PLAYOUT = 400;

    private static final int MOST_PLAYOUTS = 100_000;

    private final Listed<P, M> rules;
    private final Random random;
    private final Budget budget;

    private final class Node {
        private final P position;
        private final List<M> moves;
        private final List<Node> children = new ArrayList<>();
        private int visits;

        /** Wins, and draws as halves, of the player who moved here. */
        private double points;

        private Node(P position, List<M> moves) {
            this.position = position;
            this.moves = moves;
        }
    }

    MonteCarlo(Listed<P, M> rules, Random random, Budget budget) {
        this.rules = rules;
        this.random = random;
        this.budget = budget;
    }

    M best(P position, List<M> moves) {
        Node root = new Node(position, moves);
        boolean more = true;
        while (more && root.visits < MOST_PLAYOUTS) {
            more = Budget.attempt(() -> grow(root)).isPresent();
        }
        return root.children.stream()
                .max(Comparator.<Node>comparingInt(child -> child.visits).thenComparingDouble(child -> child.points))
                .map(child -> moves.get(root.children.indexOf(child)))
                .orElse(moves.get(0));
    }

    /** Adds one node below this one, plays a random game from it and returns that game's last position. */
    private P grow(Node node) {
        budget.spend();
        P end = node.position;
        if (!node.moves.isEmpty()) {
            boolean fresh = node.children.size() < node.moves.size();
            Node child = fresh ? expand(node) : mostPromising(node);
            end = fresh ? playOut(child.position) : grow(child);
            child.visits += fresh ? 1 : 0;
            int lead = rules.outcome(end)
                    .map(outcome -> outcome.lead(rules.mover(node.position)))
                    .orElse(0);
            child.points += (Integer.signum(lead) + 1) / 2.0;
        }
        node.visits++;
        return end;
    }

    private Node expand(Node node) {
        P next = rules.play(node.position, node.moves.get(node.children.size()));
        List<M> moves = new ArrayList<>(rules.outcome(next).isPresent() ? List.of() : rules.moves(next));
        Collections.shuffle(moves, random);
        Node child = new Node(next, moves);
        node.children.add(child);
        return child;
    }

    private Node mostPromising(Node node) {
        double logVisits = Math.log(node.visits);
        return Collections.max(
                node.children,
                Comparator.comparingDouble(
                        child -> child.points / child.visits + EXPLORATION * Math.sqrt(logVisits / child.visits)));
    }

    private P playOut(P from) {
        P position = from;
        for (int ply = 0; ply < LONGEST_PLAYOUT && rules.outcome(position).isEmpty(); ply++) {
            budget.spend();
            List<M> moves = rules.moves(position);
            position = rules.play(position, moves.get(random.nextInt(moves.size())));
        }
        return position;
    }
}
