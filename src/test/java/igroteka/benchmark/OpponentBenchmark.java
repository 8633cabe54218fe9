package igroteka.benchmark;

import igroteka.catalogue.Catalogue;
import igroteka.engine.Rules;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** How long the highest level thinks over its first move in every game that it plays, under the standard rules. */
final class OpponentBenchmark {
    private static final int SLOWEST_NAMED = 8;

    private OpponentBenchmark() {}

    static Stream<Figure> figures() {
        List<Figure> moves = Catalogue.games().stream()
                .flatMap(type -> firstMove(type.name(), type.create(Map.of()).rules()).stream())
                .sorted(Comparator.comparingDouble(Figure::value).reversed())
                .toList();
        long quick = moves.stream().filter(move -> move.value() <= 1000).count();
        return Stream.concat(
                Stream.of(new Figure("games whose first move takes at most 1 s", quick, "", "all " + moves.size())),
                moves.stream().limit(SLOWEST_NAMED));
    }

    private static <P, M> Optional<Figure> firstMove(String name, Rules<P, M> rules) {
        if (rules.players() == 1
                || !Opponent.canPlay(rules)
                || rules.outcome(rules.start()).isPresent()) {
            return Optional.empty();
        }
        Opponent<P, M> computer = new Opponent<>(rules, new Random(1));
        return Optional.of(new Figure(
                "first move, " + name,
                Figure.millis(() -> computer.move(rules.start(), Level.HARD)),
                "ms",
                "at most 1000"));
    }
}
