package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Size;
import igroteka.engine.guess.Candidates;
import igroteka.engine.solve.Budget;
import igroteka.game.Composer;
import igroteka.game.Fields;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;

/** A sea riddled with misses, in which the last ships can still stand in several ways and must be sunk for certain. */
final class EndgameComposer implements Composer {
    private static final List<List<String>> FLEETS = List.of(
            List.of("3", "4", "2"),
            List.of("3", "4", "2,1"),
            List.of("3,2", "4", "3,1"),
            List.of("3,2", "4,2", "3,3"),
            List.of("4,3", "3,2,2", "4,3,2"));
    private static final int LEAST_PERCENT_MISSED = 45;
    private static final int SPREAD_OF_PERCENT = 35;
    private static final int MOST_LAYOUTS = 12;
    private static final int MOST_MISSES = 2;

    private final Fields fixed;
    private final Map<String, Sea> seas = new ConcurrentHashMap<>();

    EndgameComposer(Fields fixed) {
        this.fixed = fixed;
    }

    @Override
    public Composer under(Fields options) {
        return new EndgameComposer(options);
    }

    @Override
    public List<Integer> scale() {
        return List.of(12, 17, 21, 25);
    }

    private Sea sea(String size) {
        return seas.computeIfAbsent(size, text -> new Sea(Size.parse("size", text, 1, Sea.LARGEST)));
    }

    private static Fleet fleet(Fields rules) {
        return new Fleet(rules.list("fleet").stream()
                .map(length -> Names.number("fleet", length, 1, Sea.LARGEST))
                .toList());
    }

    @Override
    public Draft propose(Random random, int level) {
        List<String> fleets = FLEETS.get(level - 1);
        Map<String, String> rules = Map.of(
                "size", fixed.has("size") ? fixed.text("size") : level < 3 ? "5x5" : "6x6",
                "fleet", fixed.has("fleet") ? fixed.text("fleet") : fleets.get(random.nextInt(fleets.size())));
        Fields options = new Fields(rules);
        Sea sea = sea(options.text("size"));
        Bits ships = scatter(sea, fleet(options), random);
        int percent = LEAST_PERCENT_MISSED + random.nextInt(SPREAD_OF_PERCENT);
        List<String> shots = new ArrayList<>();
        for (int square : sea.all().minus(ships).stream().toArray()) {
            if (random.nextInt(100) < percent) {
                shots.add(sea.name(square) + ":" + Names.of(Answer.MISS));
            }
        }
        return new Draft(
                rules,
                Fields.write("shots", shots),
                "solve",
                Message.of("engine.goal.solve"),
                List.of(Message.of("seabattle.hint-layouts")));
    }

    /** The squares of the fleet's ships, less any ship for which no room was left. */
    private static Bits scatter(Sea sea, Fleet fleet, Random random) {
        Bits ships = Bits.EMPTY;
        for (int length : fleet.lengths()) {
            Bits placed = ships;
            List<Ship> berths = sea.berths(length).stream()
                    .filter(ship -> !ship.zone().meets(placed))
                    .toList();
            ships = berths.isEmpty()
                    ? ships
                    : ships.or(berths.get(random.nextInt(berths.size())).squares());
        }
        return ships;
    }

    @Override
    public Optional<Draft> finish(Draft draft, int level, Budget budget) {
        Fields options = new Fields(draft.rules());
        Sea sea = sea(options.text("size"));
        Fleet fleet = fleet(options);
        Bits misses = Bits.of(Fields.parse(draft.position(), "shots").list("shots").stream()
                .mapToInt(shot -> sea.square(shot.substring(0, shot.indexOf(':')))));
        Chart chart = new Chart(misses, Bits.EMPTY, Bits.EMPTY);
        List<Layout> layouts = new ArrayList<>();
        boolean few = LayoutSearch.visit(
                sea, fleet, chart, budget, layout -> layouts.add(layout) && layouts.size() <= MOST_LAYOUTS);
        return Optional.of(new Knowledge(chart, new Candidates<>(Layout::answer, layouts), true))
                .filter(known -> few && layouts.size() > 1)
                .flatMap(known -> new Gunnery(sea, budget)
                                // With a miss to spare for every layout but one there would be nothing to think about.
                                .fewestMisses(
                                        known,
                                        Math.min(MOST_MISSES, known.layouts().size() - 2))
                                .stream()
                                .boxed()
                                .findFirst())
                .map(spare -> fleet.squares() + spare)
                .map(shots ->
                        draft.asking("within " + shots, Message.of("seabattle.task-endgame", fleet.lengths(), shots)));
    }
}
