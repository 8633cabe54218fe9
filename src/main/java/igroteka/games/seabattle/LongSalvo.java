package igroteka.games.seabattle;

import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The exact salvo at ships as long as the board. A shot ties its row to its column, and the salvo is exact when every
 * tied group holds two neighbouring lines. A set of lines is a bit mask: the rows, and then the columns.
 */
final class LongSalvo extends ExactSalvo {
    /** A sound group needs three lines, so a lone line is worth a third of one. */
    private static final int THIRDS = 3;

    private final int size;
    private final int rows;

    LongSalvo(Sea sea) {
        super(sea, "shots");
        this.size = sea.grid().rows();
        this.rows = (1 << size) - 1;
    }

    private int lines(int square) {
        return (1 << (square / size)) | (1 << (size + square % size));
    }

    private List<Integer> groups(Bits shots) {
        List<Integer> groups = new ArrayList<>(
                IntStream.range(0, 2 * size).mapToObj(line -> 1 << line).toList());
        shots.stream().map(this::lines).forEach(tie -> {
            int joined = groups.stream().filter(group -> (group & tie) != 0).reduce(0, (one, other) -> one | other);
            groups.removeIf(group -> (group & tie) != 0);
            groups.add(joined);
        });
        return groups;
    }

    /** Whether the lines can be tied together, and two of them cannot both hold ships. */
    private boolean sound(int lines) {
        int ofRows = lines & rows;
        int ofColumns = lines >> size;
        return ofRows != 0 && ofColumns != 0 && ((ofRows & (ofRows >> 1)) | (ofColumns & (ofColumns >> 1))) != 0;
    }

    @Override
    Bits shots(Bits marks) {
        return marks;
    }

    @Override
    Optional<Twins> twins(Bits shots) {
        return groups(shots).stream()
                .filter(group -> !sound(group))
                .max(Comparator.comparingInt(Integer::bitCount))
                .map(group -> new Twins(fleet(group & rows), fleet(group & ~rows)));
    }

    private List<Ship> fleet(int lines) {
        return sea().ships(Bits.of(sea().all().stream().filter(square -> (lines(square) & lines) != 0)));
    }

    @Override
    public Optional<Outcome> outcome(Bits shots) {
        return groups(shots).stream().allMatch(this::sound)
                ? Optional.of(Outcome.solved(Message.of("seasearch.exact-in", shots.size())))
                : Optional.empty();
    }

    @Override
    Optional<Prospect<Integer>> completion(Bits shots, Aim.Tally tally, Budget budget) {
        return tally.least() > 0 ? Optional.empty() : towards(ties(shots, tally.most(), budget));
    }

    /** Each useful shot leaves one group fewer, so few shots mean many sound groups. These are the shots towards them. */
    private Optional<Bits> ties(Bits shots, int most, Budget budget) {
        List<Integer> groups = groups(shots);
        int wanted = Math.max(1, groups.size() - (most - shots.size()));
        return pack(groups, wanted, budget).map(plan -> {
            int planned = plan.stream().reduce(0, (one, other) -> one | other);
            return Bits.of(sea().all().stream().filter(square -> {
                int tie = lines(square);
                boolean useful = Integer.bitCount(tie & planned) == 1
                        ? plan.stream().allMatch(groups::contains)
                        : holds(plan, tie);
                return useful && !holds(groups, tie);
            }));
        });
    }

    private static boolean holds(List<Integer> groups, int lines) {
        return groups.stream().anyMatch(group -> (group & lines) == lines);
    }

    /** So many sound unions of the groups; three groups are always enough for one. */
    private Optional<List<Integer>> pack(List<Integer> groups, int wanted, Budget budget) {
        budget.spend(groups.size() + 1L);
        if (wanted == 0) {
            return Optional.of(List.of());
        }
        int worth = groups.stream()
                .mapToInt(group -> sound(group) ? THIRDS : Math.min(2, Integer.bitCount(group)))
                .sum();
        if (worth < THIRDS * wanted) {
            return Optional.empty();
        }
        // The group with the fewest ways to become sound goes first, so that a hopeless one is dropped at once.
        Integer first = Collections.min(
                groups, Comparator.comparingInt(group -> unions(group, groups).size()));
        budget.spend((long) groups.size() * groups.size());
        for (int union : unions(first, groups)) {
            Optional<List<Integer>> rest = pack(apart(groups, union), wanted - 1, budget);
            if (rest.isPresent()) {
                return Optional.of(
                        Stream.concat(Stream.of(union), rest.get().stream()).toList());
            }
        }
        return pack(apart(groups, first), wanted, budget);
    }

    private static List<Integer> apart(List<Integer> groups, int lines) {
        return groups.stream().filter(group -> (group & lines) == 0).toList();
    }

    /** The least sound unions that contain a group. */
    private Set<Integer> unions(int group, List<Integer> groups) {
        if (sound(group)) {
            return Set.of(group);
        }
        Set<Integer> unions = new LinkedHashSet<>();
        for (int second : groups) {
            for (int third : groups) {
                boolean least = second == third
                        ? !sound(second)
                        : !sound(group | second) && !sound(group | third) && !sound(second | third);
                if (least && sound(group | second | third)) {
                    unions.add(group | second | third);
                }
            }
        }
        return unions;
    }

    @Override
    Bits best(Bits marks, Budget budget) {
        Bits shots = marks;
        int most = marks.size();
        while (outcome(shots).isEmpty()) {
            Optional<Bits> ties = ties(shots, most, budget);
            if (ties.isPresent()) {
                shots = shots.with(ties.get().next(0));
            } else {
                most++;
            }
        }
        return shots;
    }

    @Override
    void drawMarks(Sheet sheet, Bits shots) {
        sheet.crosses(shots);
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("seasearch.exact-rules", size), Message.of("seasearch.controls"));
    }
}
