package igroteka.games.slither;

import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Matching;
import igroteka.engine.solve.Solved;
import igroteka.engine.solve.Value;
import igroteka.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One player joins the dots in pairs; on an odd grid one dot stays single. Drawing a link again rubs it out, which only
 * takes a move back and so is not listed.
 */
final class PairsRules implements Solved<Set<Segment>, Segment>, Solo<Set<Segment>, Segment> {
    private static final Outcome PAIRED = Outcome.solved(Message.of("slither.pairs-whole"));

    private final Grid grid;
    private final List<Segment> segments;

    PairsRules(Grid grid) {
        this.grid = grid;
        this.segments = Segment.all(grid);
    }

    Bits taken(Set<Segment> links) {
        return grid.bits(links.stream()
                .flatMap(link -> Stream.of(link.one(), link.other()))
                .toList());
    }

    @Override
    public Set<Segment> start() {
        return Set.of();
    }

    @Override
    public Optional<Outcome> outcome(Set<Segment> links) {
        return missing(links) == 0 ? Optional.of(PAIRED) : Optional.empty();
    }

    private int missing(Set<Segment> links) {
        return grid.size().area() / 2 - links.size();
    }

    @Override
    public List<Segment> moves(Set<Segment> links) {
        Bits taken = taken(links);
        return segments.stream()
                .filter(link -> !taken.has(grid.index(link.one())) && !taken.has(grid.index(link.other())))
                .toList();
    }

    @Override
    public Optional<Message> refusal(Set<Segment> links, Segment link) {
        if (!segments.contains(link)) {
            return Optional.of(Message.of("slither.not-neighbours", grid.name(link.one()), grid.name(link.other())));
        }
        return Stream.of(link.one(), link.other())
                .filter(dot -> !links.contains(link) && taken(links).has(grid.index(dot)))
                .findFirst()
                .map(dot -> Message.of("slither.pairs-taken", grid.name(dot)));
    }

    @Override
    public Set<Segment> play(Set<Segment> links, Segment link) {
        Set<Segment> changed = new HashSet<>(links);
        if (!changed.remove(link)) {
            changed.add(link);
        }
        return Set.copyOf(changed);
    }

    @Override
    public Optional<Value> value(Set<Segment> links, Budget budget) {
        budget.spend(grid.size().area() / 2);
        boolean enough = new Matching(grid, taken(links)).pairs(Segment::new).size() == missing(links);
        return Optional.of(enough ? Value.of(1, missing(links)) : Value.of(-1));
    }
}
