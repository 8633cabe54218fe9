package igroteka.games.seabattle;

import igroteka.engine.Concealed;
import igroteka.engine.Dealt;
import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.opponent.Instinct;
import igroteka.engine.opponent.Level;
import igroteka.engine.solve.Budget;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Two players with real fleets, shooting one square at a time or in salvos. */
final class DuelRules implements Concealed<Duel, Order>, Dealt<Duel, Order>, Instinct<Duel, Order> {
    /** As the size of a salvo: a shot for each of the shooter's ships afloat. */
    static final int BY_SHIPS = 0;

    private final Theatre theatre;
    private final int salvo;
    private final List<Ship> spareLayout;

    /** Refuses a fleet that cannot be placed. */
    DuelRules(Theatre theatre, int salvo) {
        this.theatre = theatre;
        this.salvo = salvo;
        this.spareLayout = theatre.deploy(new Random(0))
                .orElseThrow(() -> new BadInput(
                        "seabattle.no-room",
                        theatre.units().stream().map(Unit::name).toList(),
                        theatre.sea().grid().size().toString()));
    }

    Theatre theatre() {
        return theatre;
    }

    int salvo() {
        return salvo;
    }

    boolean salvos() {
        return salvo != 1;
    }

    /** The squares that the mover has not shot at. */
    Bits untried(Duel duel) {
        return theatre.sea().all().minus(duel.enemy().shots());
    }

    int shotsDue(Duel duel) {
        return Math.min(
                salvo == BY_SHIPS ? afloat(duel.own()) : salvo, untried(duel).size());
    }

    int afloat(Waters waters) {
        return theatre.units().size() - waters.sunk();
    }

    @Override
    public Duel start() {
        return new Duel(Waters.of(List.of(), false), Waters.of(List.of(), false), 0, 0);
    }

    @Override
    public Duel deal(Duel start, long seed) {
        return start.seeded(seed);
    }

    @Override
    public int players() {
        return 2;
    }

    @Override
    public int mover(Duel duel) {
        return duel.mover();
    }

    @Override
    public Optional<Outcome> outcome(Duel duel) {
        return IntStream.range(0, 2)
                .filter(player -> afloat(duel.of(1 - player)) == 0)
                .mapToObj(player -> Outcome.win(
                        player,
                        Message.of(
                                "seaduel.victory", duel.of(1 - player).shots().size())))
                .findFirst();
    }

    /** When the battle is over, both fleets are shown. */
    @Override
    public Duel seenBy(Duel duel, int player) {
        if (outcome(duel).isPresent()) {
            return duel;
        }
        Waters other = duel.of(1 - player);
        Chart chart = salvos() ? Chart.BLANK : other.chart();
        return duel.with(1 - player, new Waters(List.of(), other.ready(), chart, other.reports()))
                .seeded(0);
    }

    @Override
    public Optional<Message> refusal(Duel duel, Order order) {
        if (order instanceof Order.Fire == duel.placing()) {
            return Optional.of(Message.of(duel.placing() ? "seaduel.place-first" : "seaduel.too-late"));
        }
        if (order instanceof Order.Fire fire) {
            return fire.squares().minus(untried(duel)).stream()
                    .mapToObj(square ->
                            Message.of("seabattle.repeated", theatre.sea().name(square)))
                    .findFirst()
                    .or(() -> Optional.of(Message.of("seaduel.shots-due", shotsDue(duel)))
                            .filter(words -> fire.squares().size() != shotsDue(duel)));
        }
        if (order instanceof Shift shift) {
            return shift.refusal(theatre, duel.own().ships());
        }
        return order == Order.Signal.READY && !deployed(duel)
                ? Optional.of(Message.of("seaduel.place-first"))
                : Optional.empty();
    }

    boolean deployed(Duel duel) {
        return duel.own().ships().size() == theatre.units().size();
    }

    @Override
    public Duel play(Duel duel, Order order) {
        int mover = duel.mover();
        if (order instanceof Order.Fire fire) {
            Waters after = duel.enemy().under(fire.squares());
            boolean again = !salvos() && !after.chart().misses().meets(fire.squares());
            return again
                    ? duel.with(1 - mover, after)
                    : duel.with(1 - mover, after).passed();
        }
        if (order instanceof Shift shift) {
            return duel.with(mover, Waters.of(shift.applied(duel.own().ships()), false));
        }
        if (order == Order.Signal.READY) {
            return duel.with(mover, Waters.of(duel.own().ships(), true)).passed();
        }
        Random random = new Random(duel.seed());
        return duel.with(mover, Waters.of(theatre.deploy(random).orElse(spareLayout), false))
                .seeded(random.nextLong());
    }

    @Override
    public Optional<Order> choose(Duel view, Level level, RandomGenerator random, Budget budget) {
        if (view.placing()) {
            return Optional.of(deployed(view) ? Order.Signal.READY : Order.Signal.RANDOM);
        }
        return Optional.of(new Order.Fire(
                salvos()
                        ? new SalvoGunner(theatre, view.enemy().reports()).aim(shotsDue(view), level, random)
                        : Bits.EMPTY.with(new Gunner(theatre, view.enemy().chart(), random).aim(level, budget))));
    }
}
