package igroteka.authoring;

import igroteka.catalogue.Catalogue;
import igroteka.engine.History;
import igroteka.engine.goal.Goal;
import igroteka.engine.goal.Task;
import igroteka.engine.solve.Budget;
import igroteka.game.Composer;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.text.BadInput;
import igroteka.text.Names;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.zip.CRC32;

/**
 * Makes new exercises for one game: takes its composer's proposals until one is proved and measures at the level that
 * was asked for. Its work is counted in nodes, so a seed gives the same exercises on every machine. It searches, so it
 * is not for the window's thread; an interrupt cancels it.
 */
public final class Generator {
    public static final int LEVELS = 5;

    /** Positions are dealt into lanes by a checksum, and a seed keeps to its own, so that neighbouring seeds differ. */
    private static final int LANES = 20;

    private static final int ID_DIGITS = 10;
    private static final long NODES_A_PROPOSAL = 20;
    private static final long NODES_TO_SET_UP = 200;
    private static final long NODES_FOR_TRIAL = 60_000;
    private static final long NODES_FOR_SEARCH = 2_000_000;

    private final GameType type;
    private final Map<String, String> fixed;
    private final Composer composer;

    private Generator(GameType type, Map<String, String> fixed, Composer composer) {
        this.type = type;
        this.fixed = fixed;
        this.composer = composer;
    }

    /** The games that can generate, in the catalogue's order. */
    public static List<GameType> games() {
        return Catalogue.games().stream()
                .filter(type -> composer(type, Map.of()).isPresent())
                .toList();
    }

    /** Refuses a game that cannot generate. */
    public static Generator of(GameType type) {
        return of(type, Map.of());
    }

    /** A generator that leaves the given options as they are, and chooses the others itself. */
    public static Generator of(GameType type, Map<String, String> options) {
        Map<String, String> fixed = new TreeMap<>();
        options.forEach((name, value) -> fixed.put(type.option(name).name(), value));
        Composer composer = composer(type, fixed)
                .orElseThrow(() -> new BadInput(
                        "authoring.no-generator",
                        type.name(),
                        games().stream().map(GameType::name).toList()));
        return new Generator(type, fixed, composer.under(new Fields(fixed)));
    }

    private static Optional<Composer> composer(GameType type, Map<String, String> fixed) {
        // A composer may make room for a fixed option by choosing the others, as with a smaller fleet on a smaller sea.
        Game<?, ?> game = BadInput.<Game<?, ?>>ignoring(() -> type.create(fixed))
                .or(() -> Optional.<Game<?, ?>>of(type.create(Map.of()))
                        .filter(usual -> usual.composer().isPresent()))
                .orElseGet(() -> type.create(fixed));
        return game.composer().or(() -> WinFromHere.of(type, game.rules()));
    }

    /** So many different exercises; a longer list begins with a shorter one. Refuses if it cannot find them. */
    public List<Exercise> exercises(int level, long seed, int count) {
        Names.number("level", String.valueOf(level), 1, LEVELS);
        Random random = new Random(checksum(type.name() + " " + level + " " + seed));
        Map<String, Exercise> found = new LinkedHashMap<>();
        while (found.size() < count) {
            int lane = (Math.floorMod(seed, LANES) + found.size()) % LANES;
            // Fixed options may leave so few positions that a lane has none.
            Exercise exercise = search(random, level, draft -> lane(draft) == lane, found.keySet(), NODES_FOR_SEARCH)
                    .or(() -> search(random, level, draft -> true, found.keySet(), NODES_FOR_SEARCH / 8))
                    .orElseThrow(() -> new BadInput(
                            found.isEmpty() ? "authoring.no-exercise" : "authoring.few-exercises",
                            type.title(),
                            level,
                            found.size()));
            found.put(exercise.id(), exercise);
        }
        return List.copyOf(found.values());
    }

    private Optional<Exercise> search(
            Random random, int level, Predicate<Composer.Draft> wanted, Set<String> taken, long nodes) {
        Budget budget = Budget.nodes(nodes);
        Deque<Composer.Draft> proposals = new ArrayDeque<>();
        Set<Composer.Draft> tried = new HashSet<>();
        while (budget.left() > 0) {

            Optional<Exercise> exercise = Budget.attempt(() -> {
                        if (proposals.isEmpty()) {
                            budget.spend(NODES_A_PROPOSAL);
                            proposals.addAll(composer.proposeSeveral(random, level, budget));
                        }
                        return Optional.ofNullable(proposals.poll())
                                .filter(draft -> wanted.test(draft) && tried.add(draft))
                                .flatMap(this::withFixed)
                                .flatMap(draft -> trial(draft, level, budget.part(NODES_FOR_TRIAL)));
                    })
                    .flatMap(Function.identity());
            if (exercise.isPresent() && !taken.contains(exercise.get().id())) {
                return exercise;
            }
        }
        return Optional.empty();
    }

    private Optional<Composer.Draft> withFixed(Composer.Draft draft) {
        Map<String, String> rules = new TreeMap<>(fixed);
        rules.putAll(draft.rules());
        return rules.entrySet().containsAll(fixed.entrySet())
                ? Optional.of(new Composer.Draft(rules, draft.position(), draft.goal(), draft.task(), draft.hints()))
                : Optional.empty();
    }

    private Optional<Exercise> trial(Composer.Draft proposal, int level, Budget budget) {
        budget.spend(NODES_TO_SET_UP);
        return BadInput.ignoring(() -> composer.finish(proposal, level, budget)
                        .flatMap(draft -> graded(type.create(draft.rules()), draft, level, budget)))
                .flatMap(Function.identity());
    }

    private <P, M> Optional<Exercise> graded(Game<P, M> game, Composer.Draft draft, int level, Budget budget) {
        P position = game.readPosition(draft.position());
        Task<P, M> task = new Task<>(
                game.rules(),
                History.from(position),
                Goal.parse(draft.goal()).checkedFor(game.rules()),
                game.rules().mover(position),
                List.of());
        return Difficulty.of(task, budget)
                .filter(difficulty -> difficulty.level(composer.scale()) == level)
                .map(difficulty -> new Exercise(id(draft), type, level, draft, written(game, difficulty.solution())));
    }

    private static <P, M> List<String> written(Game<P, M> game, History<P, M> solution) {
        return solution.steps().stream()
                .map(step -> game.writeMove(
                        step.previous().position(), step.lastMove().orElseThrow()))
                .toList();
    }

    private String id(Composer.Draft draft) {
        String content = String.join(" ", Exercise.rules(draft), draft.position(), draft.goal());
        return type.name() + "-" + HexFormat.of().toHexDigits(checksum(content), ID_DIGITS);
    }

    private static int lane(Composer.Draft draft) {
        CRC32 crc = new CRC32();
        crc.update(draft.position().getBytes(StandardCharsets.UTF_8));
        return (int) (crc.getValue() % LANES);
    }

    private static long checksum(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).getLeastSignificantBits();
    }
}
