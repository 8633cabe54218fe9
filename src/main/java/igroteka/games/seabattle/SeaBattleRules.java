package igroteka.games.seabattle;

import igroteka.engine.Guessing;
import igroteka.engine.Outcome;
import igroteka.engine.Solo;
import igroteka.engine.geometry.Bits;
import igroteka.engine.guess.Candidates;
import igroteka.engine.guess.Clue;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/** One player shoots at a fleet that may stand in any way that fits the answers given. */
final class SeaBattleRules implements Guessing<Knowledge, Shot>, Shortcut<Knowledge, Shot>, Solo<Knowledge, Shot> {
    private static final long NODES_TO_PLACE_FLEET = 1_000_000;
    private static final long NODES_FOR_LENGTH = 50_000;
    private static final Outcome VICTORY = Outcome.solved(Message.of("seabattle.victory"));

    private final Sea sea;
    private final Fleet fleet;
    private final OptionalInt allowedMisses;
    private final Knowledge start;

    /** Refuses a fleet that cannot be placed. */
    SeaBattleRules(Sea sea, Fleet fleet, OptionalInt allowedMisses) {
        this.sea = sea;
        this.fleet = fleet;
        this.allowedMisses = allowedMisses;
        this.start = Budget.attempt(() -> Knowledge.of(sea, fleet, Chart.BLANK, Budget.nodes(NODES_TO_PLACE_FLEET)))
                .flatMap(Function.identity())
                .orElseThrow(() -> new BadInput(
                        "seabattle.no-room", fleet.lengths(), sea.grid().size().toString()));
    }

    Sea sea() {
        return sea;
    }

    Fleet fleet() {
        return fleet;
    }

    OptionalInt allowedMisses() {
        return allowedMisses;
    }

    /** The rules must answer, so their searches have no limit; they can still be cancelled. */
    private static Budget unlimited() {
        return Budget.nodes(Long.MAX_VALUE);
    }

    /** The position with this chart, or nothing if no layout fits it. */
    Optional<Knowledge> position(Chart chart) {
        return Knowledge.of(sea, fleet, chart, unlimited());
    }

    @Override
    public Knowledge start() {
        return start;
    }

    boolean lost(Knowledge known) {
        return missesLeft(known) < 0;
    }

    private int missesLeft(Knowledge known) {
        return allowedMisses.orElse(Aim.UNLIMITED) - known.chart().misses().size();
    }

    private int hitsLeft(Knowledge known) {
        return fleet.squares() - known.chart().hits().size();
    }

    @Override
    public Optional<Outcome> outcome(Knowledge known) {
        if (lost(known)) {
            return Optional.of(Outcome.failed(Message.of("seabattle.defeat")));
        }
        return hitsLeft(known) == 0 ? Optional.of(VICTORY) : Optional.empty();
    }

    @Override
    public List<Shot> moves(Knowledge known) {
        return sea.all().minus(known.chart().shots()).stream()
                .mapToObj(Shot::at)
                .toList();
    }

    @Override
    public Shot question(Shot shot) {
        return Shot.at(shot.square());
    }

    /** Where the layouts are too many to count, a miss is taken to leave most of them and a sinking fewest. */
    @Override
    public List<Shot> answers(Knowledge known, Shot shot) {
        if (shot.answer().isPresent()) {
            return List.of(shot);
        }
        Stream<Answer> answers = known.complete()
                ? known.layouts().split(known.chart().probe(shot.square())).stream()
                        .map(Candidates.Part::answer)
                : Stream.of(Answer.values()).filter(answer -> possible(known, shot.square(), answer));
        return answers.map(shot::answered).toList();
    }

    private boolean possible(Knowledge known, int square, Answer answer) {
        Chart chart = known.chart();
        if (known.layouts().after(new Clue<>(chart.probe(square), answer)).size() > 0) {
            return true;
        }
        return !known.complete()
                && !touchesWreck(chart, square, answer)
                && LayoutSearch.first(sea, fleet, chart.with(sea, square, answer), unlimited())
                        .isPresent();
    }

    /** A chart cannot record this: two wrecks side by side would read as one. */
    boolean touchesWreck(Chart chart, int square, Answer answer) {
        return answer != Answer.MISS && sea.zone(chart.sunk()).has(square);
    }

    @Override
    public Optional<Message> refusal(Knowledge known, Shot shot) {
        if (known.chart().shots().has(shot.square())) {
            return Optional.of(Message.of("seabattle.repeated", sea.name(shot.square())));
        }
        return shot.answer()
                .filter(answer -> !possible(known, shot.square(), answer))
                .map(answer -> impossible(known.chart(), shot.square(), answer));
    }

    /** Names the earlier answers that rule this one out, where the board is small enough to tell. */
    private Message impossible(Chart chart, int square, Answer answer) {
        List<Clue<Probe, Answer>> clues = new ArrayList<>(chart.clues(sea));
        clues.add(new Clue<>(chart.probe(square), answer));
        List<String> against = !start.complete()
                ? List.of()
                : start.layouts().contradiction(clues, unlimited()).stream()
                        .map(clue -> clue.question().square())
                        .filter(other -> other != square)
                        .map(sea::name)
                        .toList();
        return against.isEmpty()
                ? Message.of("seabattle.impossible", sea.name(square), answer.label())
                : Message.of("seabattle.contradicts", sea.name(square), answer.label(), against);
    }

    @Override
    public Knowledge play(Knowledge known, Shot shot) {
        Answer answer = shot.answer().orElseThrow();
        Chart chart = known.chart().with(sea, shot.square(), answer);
        return known.complete()
                ? new Knowledge(
                        chart, known.layouts().after(new Clue<>(known.chart().probe(shot.square()), answer)), true)
                : position(chart).orElseThrow();
    }

    /** The hits needed are fixed, so a limit on shots is a limit on misses. */
    @Override
    public Optional<Prospect<Shot>> prospect(Knowledge known, Aim aim, int moves, Budget budget) {
        if (!aim.equals(Aim.win(0))) {
            return Optional.empty();
        }
        int spare = Math.min(missesLeft(known), moves - hitsLeft(known));
        if (spare < 0) {
            return Optional.of(Prospect.of(false));
        }
        Bits possible = known.possible();
        if (spare < possible.size() - hitsLeft(known)) {
            return Optional.of(quickest(known, spare, budget));
        }
        // There are shots enough for every square that may hold a ship, so only the length of the win is in doubt.
        return Budget.attempt(() -> quickest(known, spare, budget.part(NODES_FOR_LENGTH)))
                .or(() -> Optional.of(Prospect.<Shot>of(true).by(Shot.at(possible.next(0)))));
    }

    private Prospect<Shot> quickest(Knowledge known, int spare, Budget budget) {
        Gunnery gunnery = new Gunnery(sea, budget);
        OptionalInt misses = gunnery.fewestMisses(known, spare);
        return misses.isEmpty()
                ? Prospect.of(false)
                : Prospect.<Shot>in(hitsLeft(known) + misses.getAsInt())
                        .by(Shot.at(gunnery.shot(known, misses.getAsInt()).orElseThrow()));
    }
}
