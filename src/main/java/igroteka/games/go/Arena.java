package igroteka.games.go;

import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Budget;
import java.util.List;
import java.util.stream.Stream;

/**
 * A problem's board as a graph of at most 64 nodes, so that a set of them is a {@code long}. The first nodes are the
 * points of the region; each chain and each empty area outside it is one node more.
 */
final class Arena {
    static final int MOST_NODES = Long.SIZE;

    private final List<Bits> nodes;
    private final long[] links;
    private final long region;
    private final long target;

    /** Empty points where nobody may play: a chain that reaches them has escaped. */
    private final long outside;

    Arena(Lattice lattice, Stones stones, Problem problem) {
        nodes = nodes(lattice, stones, problem);
        if (nodes.size() > MOST_NODES) {
            throw new Budget.Exhausted();
        }
        links = nodes.stream().map(lattice::border).mapToLong(this::nodesOf).toArray();
        region = nodesOf(problem.region());
        target = nodesOf(Bits.EMPTY.with(problem.target()));
        outside = nodesOf(lattice.empty(stones)) & ~region;
    }

    static List<Bits> nodes(Lattice lattice, Stones stones, Problem problem) {
        return Stream.concat(
                        problem.region().stream().mapToObj(Bits.EMPTY::with),
                        Stream.of(stones.black(), stones.white(), lattice.empty(stones))
                                .flatMap(kind -> lattice.parts(kind.minus(problem.region())).stream()))
                .toList();
    }

    long nodesOf(Bits points) {
        long found = 0;
        for (int node = 0; node < nodes.size(); node++) {
            found |= nodes.get(node).meets(points) ? 1L << node : 0;
        }
        return found;
    }

    int point(long node) {
        return node == 0
                ? Stones.NOWHERE
                : nodes.get(Long.numberOfTrailingZeros(node)).next(0);
    }

    long region() {
        return region;
    }

    long target() {
        return target;
    }

    /** The nodes linked to any of these. */
    long around(long set) {
        long around = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            around |= links[Long.numberOfTrailingZeros(rest)];
        }
        return around;
    }

    /** The part of a set that is connected to the seed. */
    long flood(long seed, long within) {
        long reached = seed;
        for (long edge = seed; edge != 0; reached |= edge) {
            edge = around(edge) & within & ~reached;
        }
        return reached;
    }

    /** The enemy stones left with no liberty by a stone that is already among {@code own}. */
    long taken(long stone, long own, long enemy) {
        long taken = 0;
        long rest = around(stone) & enemy;
        while (rest != 0) {
            long chain = flood(Long.lowestOneBit(rest), enemy);
            taken |= (around(chain) & ~(own | enemy)) == 0 ? chain : 0;
            rest &= ~chain;
        }
        return taken;
    }

    /** Whether the target, still on the board, has escaped or can never be taken even if its owner only passes. */
    boolean safe(long defenders, long attackers) {
        long empty = ~(defenders | attackers);
        long liberties = around(flood(target, defenders)) & empty;
        if ((liberties & outside) != 0 || Long.bitCount(liberties) < 2) {
            return (liberties & outside) != 0;
        }
        // Benson's algorithm: drop chains with fewer than two eyes, then the eyes that they walled, and so on.
        long alive = defenders;
        long before;
        do {
            before = alive;
            long rest = alive;
            while (rest != 0) {
                long chain = flood((rest & target) != 0 ? target : Long.lowestOneBit(rest), defenders);
                rest &= ~chain;
                alive &= hasTwoEyes(chain, defenders, alive, empty) ? alive : ~chain;
                if ((alive & target) == 0) {
                    return false;
                }
            }
        } while (alive != before);
        return true;
    }

    private boolean hasTwoEyes(long chain, long defenders, long alive, long empty) {
        long liberties = around(chain) & empty;
        int eyes = 0;
        long rest = liberties;
        while (rest != 0 && eyes < 2) {
            long area = flood(Long.lowestOneBit(rest), ~defenders);
            rest &= ~area;
            if ((area & empty & (~liberties | outside)) == 0 && (around(area) & defenders & ~alive) == 0) {
                eyes++;
            }
        }
        return eyes == 2;
    }
}
