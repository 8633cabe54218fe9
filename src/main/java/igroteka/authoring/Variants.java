package igroteka.authoring;

import igroteka.book.Diagram;
import igroteka.book.Key;
import igroteka.book.Setup;
import igroteka.game.GameType;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A different worksheet of equal level for each pupil, generated after the pattern of some diagrams. */
public final class Variants {
    /** For a pattern whose author gave it no level. */
    private static final int USUAL_LEVEL = 2;

    private record Kind(GameType game, int level) {}

    private Variants() {}

    /** So many worksheets, each with one exercise of the game and level of each pattern. No exercise occurs twice. */
    public static List<List<Exercise>> of(List<Diagram> patterns, int count, long seed) {
        List<Kind> kinds = patterns.stream()
                .map(diagram -> new Kind(
                        Setup.of(diagram).type(),
                        diagram.read(Key.LEVEL, Integer::valueOf).orElse(USUAL_LEVEL)))
                .toList();
        Map<Kind, Iterator<Exercise>> stock = kinds.stream().distinct().toList().parallelStream()
                .collect(Collectors.toMap(
                        Function.identity(),
                        kind -> Generator.of(kind.game())
                                .exercises(kind.level(), seed, count * Collections.frequency(kinds, kind))
                                .iterator()));
        return Stream.generate(() -> kinds.stream()
                        .map(kind -> Objects.requireNonNull(stock.get(kind)).next())
                        .toList())
                .limit(count)
                .toList();
    }
}
