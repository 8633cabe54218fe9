package igroteka.benchmark;

import igroteka.catalogue.Catalogue;
import igroteka.engine.Rules;
import igroteka.engine.opponent.Level;
import igroteka.engine.opponent.Opponent;
import igroteka.game.Game;
import igroteka.text.Names;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** How many shots each level needs to sink a fleet placed at random, and how long it aims. */
final class SeaBattleBenchmark {
    private SeaBattleBenchmark() {}

    static Stream<Figure> figures() {
        return Stream.of(
                        Stream.of(Level.values()).flatMap(level -> shooting("sea-battle-classic", level, 100)),
                        Stream.of(Level.values()).flatMap(level -> shooting("sea-battle-salvo", level, 20)),
                        shooting("sea-and-land", Level.HARD, 1))
                .flatMap(Function.identity());
    }

    private static Stream<Figure> shooting(String name, Level level, int fleets) {
        boolean promised = name.equals("sea-battle-classic") && level == Level.HARD;
        return shooting(Catalogue.find(name).create(Map.of()), name + ", " + Names.of(level), level, fleets, promised);
    }

    /** Only the first player shoots: the turn is handed back in the written position. */
    private static <P, M> Stream<Figure> shooting(
            Game<P, M> game, String what, Level level, int fleets, boolean promised) {
        Rules<P, M> rules = game.rules();
        Random random = new Random(2001);
        Opponent<P, M> computer = new Opponent<>(rules, random);
        double slowest = 0;
        int shots = 0;
        for (int fleet = 0; fleet < fleets; fleet++) {
            P position = game.readPosition("seed=" + random.nextLong());
            for (String move : List.of("random", "ready", "random", "ready")) {
                position = rules.play(position, game.readMove(position, move));
            }
            while (rules.outcome(position).isEmpty()) {
                long start = System.nanoTime();
                M move = computer.move(position, level);
                slowest = Math.max(slowest, (System.nanoTime() - start) / 1e6);
                shots += game.picks(position, move).get(0).size();
                position = game.readPosition(
                        game.writePosition(rules.play(position, move)).replace("turn=second", "turn=first"));
            }
        }
        return Stream.of(
                new Figure(
                        what + ": mean shots to sink a fleet",
                        (double) shots / fleets,
                        "shots",
                        promised ? "at most 60" : ""),
                new Figure(what + ": slowest move", slowest, "ms", "under 1000"));
    }
}
