package igroteka.games.routes;

import igroteka.engine.geometry.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;

/**
 * The length of the shortest finish, found without trying routes. Until the king falls, a finish is two paths from
 * the king that share no square, one to the knight and one to its home: the cheapest flow of two units through
 * squares that each let one unit pass.
 */
final class RoundTrip {
    private static final int UNREACHED = Integer.MAX_VALUE;

    /** Arcs come in pairs: arc {@code i ^ 1} undoes arc {@code i}, and exactly one of the two is open. */
    private record Arc(int from, int to, int cost) {}

    private final List<Arc> arcs = new ArrayList<>();
    private final BitSet open = new BitSet();

    /** Square {@code s} is entered at node {@code 2s} and left at node {@code 2s + 1}; the sink comes after them. */
    private final int sink;

    private RoundTrip(KnightGraph graph, Raid raid, Bits free) {
        sink = 2 * graph.grid().size().area();
        free.stream().forEach(square -> {
            if (square == raid.knight() || square == raid.home()) {
                join(2 * square, sink, 0);
            } else {
                join(2 * square, 2 * square + 1, 0);
                graph.jumps(square).and(free).stream().forEach(next -> join(2 * square + 1, 2 * next, 1));
            }
        });
        if (raid.knight() == raid.home()) {
            join(2 * raid.home(), sink, 0);
        }
    }

    /** The fewest moves that finish the raid, or nothing if it cannot be finished. */
    static OptionalInt length(KnightGraph graph, Raid raid) {
        Bits free = graph.allBut(raid.burning().or(raid.trail()));
        if (raid.kingFallen()) {
            return graph.distance(raid.knight(), raid.home(), free);
        }
        // The one route that uses a jump twice: straight to the king and straight back.
        if (raid.knight() == raid.home() && graph.jumps(raid.home()).has(raid.king())) {
            return OptionalInt.of(2);
        }
        RoundTrip flow = new RoundTrip(graph, raid, free);
        int first = flow.send(2 * raid.king() + 1);
        int second = flow.send(2 * raid.king() + 1);
        return second == UNREACHED ? OptionalInt.empty() : OptionalInt.of(first + second);
    }

    private void join(int from, int to, int cost) {
        open.set(arcs.size());
        arcs.add(new Arc(from, to, cost));
        arcs.add(new Arc(to, from, -cost));
    }

    /** Sends one unit the cheapest way (Bellman–Ford, as undoing an arc has a negative cost) and returns its cost. */
    private int send(int source) {
        int[] cost = new int[sink + 1];
        int[] via = new int[sink + 1];
        Arrays.fill(cost, UNREACHED);
        cost[source] = 0;
        boolean improved = true;
        while (improved) {
            improved = false;
            for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {
                Arc arc = arcs.get(i);
                if (cost[arc.from()] != UNREACHED && cost[arc.from()] + arc.cost() < cost[arc.to()]) {
                    cost[arc.to()] = cost[arc.from()] + arc.cost();
                    via[arc.to()] = i;
                    improved = true;
                }
            }
        }
        if (cost[sink] != UNREACHED) {
            for (int node = sink; node != source; node = arcs.get(via[node]).from()) {
                open.clear(via[node]);
                open.set(via[node] ^ 1);
            }
        }
        return cost[sink];
    }
}
