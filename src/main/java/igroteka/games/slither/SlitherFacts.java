package igroteka.games.slither;

import igroteka.engine.History;
import igroteka.engine.geometry.Grid;
import igroteka.engine.solve.Matching;
import igroteka.game.Evidence;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.Strategy;
import igroteka.game.View;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** What can be counted about a path, and the trial of each strategy against every defence. */
final class SlitherFacts {
    private final Slither game;
    private final Grid grid;
    private final Pairing pairing;

    SlitherFacts(Slither game, Grid grid, Pairing pairing) {
        this.game = game;
        this.grid = grid;
        this.pairing = pairing;
    }

    List<Fact<Trail>> all() {
        List<Fact<Trail>> facts = new ArrayList<>(List.of(
                shown("free", Set.of(), trail -> trail.free(grid).size()),
                shown("dark", Set.of(DotPaper.COLOURS.name()), trail -> colour(trail, true)),
                shown("light", Set.of(DotPaper.COLOURS.name()), trail -> colour(trail, false)),
                shown(
                        "red-links",
                        Set.of(SlitherPicture.GUIDE.name(), SlitherPicture.RED.name()),
                        trail -> pairing.redLinks(History.from(trail)).size()),
                shown(
                        "pairs",
                        Set.of(SlitherPicture.MATCHING.name()),
                        trail -> new Matching(grid, trail.taken())
                                .pairs(Segment::new)
                                .size()),
                shown(
                        "useful-ends",
                        Set.of(SlitherPicture.MATCHING.name()),
                        trail -> new Matching(grid, trail.taken())
                                .useful(trail.ends())
                                .size())));
        for (Strategy<Trail, Segment> strategy : game.strategies()) {
            facts.add(tried(strategy, "-positions", StrategyTrial::positions));
            facts.add(tried(strategy, "-failures", StrategyTrial::failures));
        }
        return facts;
    }

    private int colour(Trail trail, boolean dark) {
        return (int) trail.free(grid).stream().filter(dot -> dot.dark() == dark).count();
    }

    /** A number that the reader can count again on the board. */
    private Fact<Trail> shown(String name, Set<String> overlays, ToIntFunction<Trail> count) {
        return new Fact<>(name, (trail, budget) -> {
            Evidence.Sample board = new Evidence.Sample(
                    Message.literal(grid.size()),
                    () -> game.picture(new View<>(History.from(trail), 0, List.of(), overlays)),
                    "");
            return Finding.of(
                    count.applyAsInt(trail),
                    () -> new Evidence(
                            Message.of("slither.method-count"),
                            List.of(new Evidence.Group(Message.of("slither.title"), List.of(board)))));
        });
    }

    private Fact<Trail> tried(Strategy<Trail, Segment> strategy, String suffix, ToIntFunction<StrategyTrial> count) {
        return new Fact<>(strategy.name() + suffix, (trail, budget) -> {
            StrategyTrial trial =
                    new StrategyTrial(game.rules(), strategy, grid.size().area() % 2, budget);
            trial.run(History.from(trail));
            return Finding.of(
                    count.applyAsInt(trial), Message.of("slither.method-trial", trial.positions(), trial.failures()));
        });
    }
}
