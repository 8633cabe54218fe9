package igroteka.engine.solve;

import igroteka.engine.Listed;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Retrograde analysis, for games that can go round in circles: lists every position that can arise, then works back
 * from the decided ones. What it never reaches is endless play.
 */
public final class Retrograde<P, M> {
    /** About 100 MB with their moves. A larger game numbers its own positions and supplies a {@link Shortcut}. */
    private static final int MOST_POSITIONS = 600_000;

    private static final int NEVER = -1;

    private final Listed<P, M> rules;
    private final UnaryOperator<P> key;
    private final List<P> positions = new ArrayList<>();
    private final Map<P, Integer> numbers = new HashMap<>();
    private final int[] moveCounts;
    private final int[][] predecessors;
    private final Map<Aim, int[]> distances = new ConcurrentHashMap<>();

    /** Explores everything that can follow the roots; {@code key} folds positions of one value together. */
    public Retrograde(Listed<P, M> rules, Collection<P> roots, UnaryOperator<P> key, Budget budget) {
        this.rules = rules;
        this.key = key;
        roots.forEach(this::number);
        List<int[]> successors = new ArrayList<>();
        while (successors.size() < positions.size()) {
            P position = positions.get(successors.size());
            List<M> moves = rules.outcome(position).isPresent() ? List.of() : rules.moves(position);
            budget.spend(moves.size());
            if (positions.size() > MOST_POSITIONS) {
                throw new Budget.Exhausted();
            }
            successors.add(moves.stream()
                    .mapToInt(move -> number(rules.play(position, move)))
                    .toArray());
        }
        moveCounts = successors.stream().mapToInt(next -> next.length).toArray();
        predecessors = reversed(successors);
    }

    public boolean covers(P position) {
        return numbers.containsKey(key.apply(position));
    }

    /** Decides a position that the analysis {@link #covers}. */
    public Prospect<M> prospect(P position, Aim aim) {
        int plies = distances
                .computeIfAbsent(aim, this::workBack)[Objects.requireNonNull(numbers.get(key.apply(position)))];
        if (aim.defensive()) {
            return Prospect.of(plies == NEVER);
        }
        return plies == NEVER ? Prospect.of(false) : Prospect.in(plies);
    }

    private int number(P position) {
        return numbers.computeIfAbsent(key.apply(position), fresh -> {
            positions.add(fresh);
            return positions.size() - 1;
        });
    }

    private static int[][] reversed(List<int[]> successors) {
        int[] counts = new int[successors.size()];
        successors.stream().flatMapToInt(IntStream::of).forEach(to -> counts[to]++);
        int[][] predecessors = IntStream.of(counts).mapToObj(int[]::new).toArray(int[][]::new);
        for (int from = 0; from < successors.size(); from++) {
            for (int to : successors.get(from)) {
                predecessors[to][--counts[to]] = from;
            }
        }
        return predecessors;
    }

    /** Plies until the attacker gets their way. Against a defensive aim the attacker is the other side. */
    private int[] workBack(Aim aim) {
        Standing target = aim.defensive() ? Standing.MISSED : Standing.REACHED;
        int[] plies = new int[positions.size()];
        int[] escapes = new int[positions.size()];
        int[] queue = new int[positions.size()];
        int queued = 0;
        for (int number = 0; number < plies.length; number++) {
            P position = positions.get(number);
            Standing standing = aim.standing(rules, position);
            plies[number] = standing == target ? 0 : NEVER;
            if (standing == target) {
                queue[queued++] = number;
            } else if (standing == Standing.OPEN) {
                boolean attacks = aim.helped() || (rules.mover(position) == aim.side()) != aim.defensive();
                escapes[number] = attacks ? 1 : moveCounts[number];
            }
        }
        for (int taken = 0; taken < queued; taken++) {
            for (int earlier : predecessors[queue[taken]]) {
                if (--escapes[earlier] == 0) {
                    plies[earlier] = plies[queue[taken]] + 1;
                    queue[queued++] = earlier;
                }
            }
        }
        return plies;
    }
}
