package igroteka.games.pencil;

import igroteka.engine.geometry.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** A curve in the making, which finds its own way round what is already drawn. */
final class Pen {
    private static final int POINTS = Garden.SIDE * Garden.SIDE;
    private static final int ELBOW_ROOM = 3;

    private record Reach(int point, double cost) {}

    private final Garden garden;
    private final boolean[] inked = new boolean[POINTS];
    private final Set<Integer> strokes = new HashSet<>();
    private final double[] crowding = new double[POINTS];
    private final List<Integer> curve = new ArrayList<>();

    Pen(Garden garden, int from) {
        this.garden = garden;
        garden.seeds().forEach(this::ink);
        for (List<Integer> drawn : garden.curves()) {
            for (int step = 1; step < drawn.size(); step++) {
                ink(drawn.get(step));
                strokes.add(stroke(drawn.get(step - 1), drawn.get(step)));
            }
        }
        curve.add(from);
    }

    /** A step is known by its midpoint, which it shares only with a step that crosses it. */
    private static int stroke(int from, int to) {
        return (from / Garden.SIDE + to / Garden.SIDE) * 2 * Garden.SIDE + from % Garden.SIDE + to % Garden.SIDE;
    }

    private void ink(int point) {
        inked[point] = true;
        Cell centre = Garden.cell(point);
        for (int row = Math.max(0, centre.row() - ELBOW_ROOM);
                row <= Math.min(Garden.SIDE - 1, centre.row() + ELBOW_ROOM);
                row++) {
            for (int column = Math.max(0, centre.column() - ELBOW_ROOM);
                    column <= Math.min(Garden.SIDE - 1, centre.column() + ELBOW_ROOM);
                    column++) {
                int across = column - centre.column();
                int up = row - centre.row();
                int near = row * Garden.SIDE + column;
                crowding[near] = Math.max(crowding[near], 12.0 / Math.max(1, across * across + up * up));
            }
        }
    }

    List<Integer> curve() {
        return List.copyOf(curve);
    }

    /** Whether the curve has come to a spot. */
    boolean finished() {
        return curve.size() > 1 && garden.spots().contains(Garden.end(curve));
    }

    private boolean open(int from, int to) {
        return !strokes.contains(stroke(from, to))
                && (!inked[to] || (from != curve.get(0) && garden.joinable(curve.get(0), to)));
    }

    /** Draws one step, if it is legal. */
    boolean step(int to) {
        int from = Garden.end(curve);
        if (finished() || !Garden.around(from).contains(to) || !open(from, to)) {
            return false;
        }
        strokes.add(stroke(from, to));
        ink(to);
        curve.add(to);
        return true;
    }

    /** For each point that the pen can reach, the point before it on the roomiest way there. */
    Map<Integer, Integer> ways() {
        int tip = Garden.end(curve);
        Map<Integer, Integer> before = new HashMap<>();
        double[] costs = new double[POINTS];
        Arrays.fill(costs, Double.MAX_VALUE);
        costs[tip] = 0;
        Queue<Reach> queue = new PriorityQueue<>(Comparator.comparingDouble(Reach::cost));
        if (!finished()) {
            queue.add(new Reach(tip, 0));
        }
        while (!queue.isEmpty()) {
            Reach reach = queue.remove();
            int from = reach.point();
            for (int to : Garden.around(from)) {
                boolean straight = from % Garden.SIDE == to % Garden.SIDE || from / Garden.SIDE == to / Garden.SIDE;
                double cost = reach.cost()
                        + (straight ? 1 : 1.45)
                                * (1 + crowding[to] + (Garden.around(to).size() < 8 ? 4 : 0));
                if (cost < costs[to] && open(from, to)) {
                    costs[to] = cost;
                    before.put(to, from);
                    if (!inked[to]) {
                        queue.add(new Reach(to, cost));
                    }
                }
            }
        }
        return before;
    }

    /** Draws on to a point, by one step if it is next to the tip; false if there is no way. */
    boolean lead(int to) {
        if (step(to)) {
            return true;
        }
        Map<Integer, Integer> before = ways();
        Deque<Integer> way = new ArrayDeque<>();
        for (int point = to; before.containsKey(point); point = before.getOrDefault(point, -1)) {
            way.push(point);
        }
        return !way.isEmpty() && way.stream().allMatch(this::step);
    }
}
