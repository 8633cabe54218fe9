package igroteka.games.slither;

import igroteka.engine.History;
import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import java.util.List;
import java.util.Optional;

/** The strategy of the red links: the opponent enters a pair of dots, and the answer completes it. */
final class Pairing {
    /** The value of the option {@code guide} that leaves the guide line to the program. */
    static final String COMPUTED = "auto";

    private final Grid grid;
    private final SlitherRules rules;
    private final Optional<GuideLine> authors;

    Pairing(Grid grid, SlitherRules rules, String guide) {
        this.grid = grid;
        this.rules = rules;
        this.authors = guide.equals(COMPUTED) ? Optional.empty() : Optional.of(GuideLine.read(grid, guide));
    }

    /** On an odd grid the line starts on the first segment, so the author's serves only some openings. */
    Optional<GuideLine> guide(History<Trail, Segment> history) {
        if (grid.size().area() % 2 == 0) {
            return authors.or(() -> Optional.of(GuideLine.snake(grid)));
        }
        Trail opening =
                history.upTo(history.upTo(0).position().isEmpty() ? 1 : 0).position();
        return opening.dots().stream()
                .filter(Cell::dark)
                .findFirst()
                .map(start -> authors.filter(line -> line.dots().get(0).equals(start))
                        .orElseGet(() -> GuideLine.from(grid, start)))
                .or(() -> authors);
    }

    List<Segment> redLinks(History<Trail, Segment> history) {
        return guide(history).map(line -> GuideLine.redLinks(grid, line.dots())).orElse(List.of());
    }

    /** The red link after which no pair is half taken; nothing for the side that the strategy does not serve. */
    Optional<Segment> reply(History<Trail, Segment> history) {
        Trail trail = history.position();
        if (rules.mover(trail) != grid.size().area() % 2) {
            return Optional.empty();
        }
        List<Segment> red = redLinks(history);
        List<Segment> replies = rules.moves(trail).stream()
                .filter(move -> red.contains(move) && keepsPairs(rules.play(trail, move), red))
                .toList();
        return replies.stream().skip(replies.size() / 2).findFirst();
    }

    private boolean keepsPairs(Trail trail, List<Segment> red) {
        return red.stream().allMatch(link -> trail.has(grid, link.one()) == trail.has(grid, link.other()));
    }
}
