package igroteka.benchmark;

import igroteka.catalogue.Catalogue;
import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.game.Game;
import igroteka.game.Offer;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays the computer's guessing strategy against every secret, by walking the tree of answers. */
final class CodesBenchmark {
    private final IntSummaryStatistics questions = new IntSummaryStatistics();
    private final DoubleSummaryStatistics thinking = new DoubleSummaryStatistics();

    private CodesBenchmark() {}

    static Stream<Figure> figures() {
        return Stream.concat(figures("bulls-and-cows", 5040, 7), figures("mastermind", 1296, 5));
    }

    private static Stream<Figure> figures(String name, int secrets, int most) {
        CodesBenchmark walk = new CodesBenchmark();
        walk.play(Catalogue.find(name + "-reverse").create(Map.of()));
        return Stream.of(
                new Figure(name + ": secrets found", walk.questions.getCount(), "", "all " + secrets),
                new Figure(name + ": most questions", walk.questions.getMax(), "", "at most " + most),
                new Figure(name + ": average questions", walk.questions.getAverage(), "", ""),
                new Figure(name + ": slowest move of the computer", walk.thinking.getMax(), "ms", "under 1000"));
    }

    private <P, M> void play(Game<P, M> game) {
        thinking.accept(Figure.millis(game.rules()::start));
        follow(game, History.from(game.rules().start()), List.of());
    }

    private <P, M> void follow(Game<P, M> game, History<P, M> history, List<String> picks) {
        Offer<M> offer = game.offer(history.position(), picks);
        offer.next()
                .forEach(pick -> follow(
                        game,
                        history,
                        Stream.concat(picks.stream(), Stream.of(pick)).toList()));
        offer.move().ifPresent(answer -> {
            long start = System.nanoTime();
            History<P, M> after = history.then(game.rules(), answer);
            thinking.accept((System.nanoTime() - start) / 1e6);
            Optional<Outcome> outcome = game.rules().outcome(after.position());
            if (outcome.isEmpty()) {
                follow(game, after, List.of());
            } else if (outcome.get().lead(0) > 0) {
                questions.accept(after.plies());
            }
        });
    }
}
