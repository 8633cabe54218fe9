package igroteka.games.go;

import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Proves that the attacker can take a problem's target, or that the defender can make it safe. The other side may
 * retake a ko at once twice, as if it had that many threats elsewhere, so neither is proved for a ko or a seki.
 */
final class Fight {
    private static final int KO_THREATS = 2;
    private static final int SET_UP_COST = 300;
    private static final int NODE_COST = 2;
    private static final int MEMO_LIMIT = 600_000;
    private static final int DEEPEST = 600;

    /** A position; {@code own} are the mover's stones. */
    private record Node(long own, long enemy, boolean defending, long ko, int threats) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Node node
                    && own == node.own
                    && enemy == node.enemy
                    && defending == node.defending
                    && ko == node.ko
                    && threats == node.threats;
        }

        /** Well mixed, since a record's own hash collides often on small bit sets. */
        @Override
        public int hashCode() {
            long mixed = (own * 0x9E3779B97F4A7C15L + enemy) * 0xC2B2AE3D27D4EB4FL + ko * 0x165667B19E3779F9L;
            return Long.hashCode(mixed) + 2 * threats + (defending ? 1 : 0);
        }
    }

    private record Step(long stone, Node after, int promise) {}

    private enum Status {
        PROVED,
        FAILED,
        /** On the path from the root. */
        OPEN,
        /** On the path, and met again below, where it was taken to fail. */
        ASSUMED
    }

    private final Arena arena;
    private final Budget budget;
    private final boolean forLife;
    private final Node root;
    private final Map<Node, Status> memo = new HashMap<>();
    private final List<Node> failures = new ArrayList<>();

    /** How often each point has decided a position, for the attacker and for the defender. */
    private final int[][] merits = new int[2][Arena.MOST_NODES];

    private Optional<Move> decisive = Optional.empty();

    Fight(Lattice lattice, Stones stones, int prover, Budget budget) {
        budget.spend(SET_UP_COST);
        Problem problem = stones.problem().orElseThrow();
        this.arena = new Arena(lattice, stones, problem);
        this.budget = budget;
        this.forLife = prover == problem.defender();
        this.root = new Node(
                arena.nodesOf(stones.held(stones.turn())),
                arena.nodesOf(stones.held(1 - stones.turn())),
                stones.turn() == problem.defender(),
                stones.ko() == Stones.NOWHERE ? 0 : arena.nodesOf(Bits.EMPTY.with(stones.ko())),
                KO_THREATS);
    }

    boolean proved() {
        return proved(root, 0);
    }

    /** After {@link #proved}, the move with which the side to move gets its way, if it does. */
    Optional<Move> decisive() {
        return decisive;
    }

    /** Going round in a circle proves nothing. Failures that relied on that are forgotten if it turns out wrong. */
    private boolean proved(Node node, int depth) {
        Status known = memo.get(node);
        if (known != null) {
            if (known == Status.OPEN) {
                memo.put(node, Status.ASSUMED);
            }
            return known == Status.PROVED;
        }
        budget.spend(NODE_COST);
        long defenders = node.defending ? node.own : node.enemy;
        if ((defenders & arena.target()) == 0 || arena.safe(defenders, node.own ^ node.enemy ^ defenders)) {
            return forLife == ((defenders & arena.target()) != 0);
        }
        if (memo.size() > MEMO_LIMIT || depth > DEEPEST) {
            throw new Budget.Exhausted();
        }
        memo.put(node, Status.OPEN);
        int earlier = failures.size();
        boolean proved = search(node, depth);
        if (memo.put(node, proved ? Status.PROVED : Status.FAILED) == Status.ASSUMED && proved) {
            List<Node> doubtful = failures.subList(earlier, failures.size());
            doubtful.forEach(memo::remove);
            doubtful.clear();
        }
        if (!proved) {
            failures.add(node);
        }
        return proved;
    }

    private boolean search(Node node, int depth) {
        boolean proving = node.defending == forLife;
        for (Step step : steps(node, proving)) {
            if (proved(step.after, depth + 1) == proving) {
                if (step.stone != 0) {
                    merits[node.defending ? 1 : 0][Long.numberOfTrailingZeros(step.stone)]++;
                }
                if (depth == 0 && (step.stone & node.ko) == 0) {
                    decisive = Optional.of(new Move(arena.point(step.stone)));
                }
                return proving;
            }
        }
        return !proving;
    }

    /** The moves, likeliest first. The prover gains nothing by a pass, except that it lifts a ko. */
    private List<Step> steps(Node node, boolean proving) {
        List<Step> steps = new ArrayList<>();
        long empty = ~(node.own | node.enemy);
        long playable = arena.region() & empty & (proving || node.threats == 0 ? ~node.ko : -1L);
        for (long rest = playable; rest != 0; rest &= rest - 1) {
            long stone = Long.lowestOneBit(rest);
            long own = node.own | stone;
            long taken = arena.taken(stone, own, node.enemy);
            long chain = arena.flood(stone, own);
            long liberties = arena.around(chain) & (empty & ~stone | taken);
            if (liberties != 0) {
                boolean ko = chain == stone && liberties == taken && Long.bitCount(taken) == 1;
                Node after = new Node(
                        node.enemy & ~taken,
                        own,
                        !node.defending,
                        ko ? taken : 0,
                        node.threats - (stone == node.ko ? 1 : 0));
                steps.add(new Step(stone, after, promise(after, stone, taken, liberties, proving)));
            }
        }
        if (!proving || node.ko != 0) {
            steps.add(new Step(0, new Node(node.enemy, node.own, !node.defending, 0, node.threats), 0));
        }
        budget.spend(steps.size() / 2);
        steps.sort(Comparator.comparingInt(step -> -step.promise));
        return steps;
    }

    private int promise(Node after, long stone, long taken, long liberties, boolean proving) {
        Status known = memo.get(after);
        if ((taken & arena.target()) != 0 || known != null && (known == Status.PROVED) == proving) {
            return Integer.MAX_VALUE;
        }
        long empty = ~(after.own | after.enemy);
        long defenders = after.defending ? after.own : after.enemy;
        int breath = Long.bitCount(arena.around(arena.flood(arena.target(), defenders)) & empty);
        if (!after.defending && arena.safe(defenders, after.own)) {
            return Integer.MAX_VALUE;
        }
        int merit = merits[after.defending ? 0 : 1][Long.numberOfTrailingZeros(stone)];
        int danger = breath == 1 ? 40 : 0;
        return 1
                + 4 * Long.bitCount(arena.around(stone) & empty)
                + (taken == 0 ? 0 : 8)
                + (Long.bitCount(liberties) > 1 ? 4 : 0)
                + (after.defending ? danger : -danger)
                + Integer.SIZE
                - Integer.numberOfLeadingZeros(merit);
    }
}
