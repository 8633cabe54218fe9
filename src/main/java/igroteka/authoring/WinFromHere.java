package igroteka.authoring;

import igroteka.engine.Concealed;
import igroteka.engine.Dealt;
import igroteka.engine.Listed;
import igroteka.engine.Rules;
import igroteka.engine.geometry.Size;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Analyst;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Solved;
import igroteka.game.Composer;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Exercises for any game of two players that must end, or that has a table of values: in a position of a random game, the side to move
 * is asked for its quickest win. Harder levels take larger boards from the choices of the option {@code size}, and
 * sometimes the next greater choice of another numeric option, such as the length of a row.
 */
final class WinFromHere implements Composer {
    private static final String SIZE = "size";

    /** The least and the greatest area of a board at each level. */
    private static final List<Integer> LEAST_AREA = List.of(12, 12, 16, 16, 20);

    private static final List<Integer> MOST_AREA = List.of(20, 25, 25, 30, 36);
    private static final int LONGEST_GAME = 400;
    private static final int LATE_POSITIONS = 24;
    private static final int LARGEST_SIDE = 1000;

    /** A position that is not decided quickly is not worth more: the next one may be. */
    private static final long NODES_FOR_LENGTH = 5_000;

    private final GameType type;
    private final Fields fixed;
    private final Map<Map<String, String>, Optional<Game<?, ?>>> games = new ConcurrentHashMap<>();
    private final Map<Integer, List<String>> sizes = new ConcurrentHashMap<>();

    private WinFromHere(GameType type, Fields fixed) {
        this.type = type;
        this.fixed = fixed;
    }

    static Optional<Composer> of(GameType type, Rules<?, ?> rules) {
        boolean solvable = rules instanceof Listed
                && !(rules instanceof Concealed)
                && (!rules.repeats() || rules instanceof Solved);
        return rules.players() == 2 && solvable ? Optional.of(new WinFromHere(type, Fields.NONE)) : Optional.empty();
    }

    @Override
    public Composer under(Fields options) {
        return new WinFromHere(type, options);
    }

    @Override
    public List<Integer> scale() {
        return List.of(5, 8, 10, 12);
    }

    @Override
    public Draft propose(Random random, int level) {
        return proposeSeveral(random, level, Budget.nodes(Long.MAX_VALUE)).get(0);
    }

    /** The late positions of one random game, in random order. */
    @Override
    public List<Draft> proposeSeveral(Random random, int level, Budget budget) {
        Map<String, String> rules = new TreeMap<>();
        for (Option option : type.options()) {
            List<String> values = values(option, level);
            String value = values.get(random.nextInt(values.size()));
            if (fixed.has(option.name()) || option.name().equals(SIZE) || !value.equals(option.standard())) {
                rules.put(option.name(), value);
            }
        }
        List<Message> hints = List.of(Message.of("authoring.hint-win"));
        return game(rules).map(game -> randomGame(game, random, budget)).orElse(List.of("")).stream()
                .map(position -> new Draft(rules, position, "win", Message.of("engine.goal.win"), hints))
                .toList();
    }

    /** Nothing where the chosen options do not go together. */
    private Optional<Game<?, ?>> game(Map<String, String> rules) {
        return games.computeIfAbsent(rules, key -> BadInput.ignoring(() -> type.create(key)));
    }

    private List<String> values(Option option, int level) {
        if (fixed.has(option.name())) {
            return List.of(fixed.text(option.name()));
        }
        if (option.name().equals(SIZE)) {
            return sizes.computeIfAbsent(level, key -> sizes(option, level));
        }
        int next = option.choices().indexOf(option.standard()) + 1;
        boolean grows = level > 1
                && next > 0
                && next < option.choices().size()
                && isNumber(option.choices().get(next));
        return grows ? List.of(option.standard(), option.choices().get(next)) : List.of(option.standard());
    }

    private static boolean isNumber(String value) {
        return value.chars().allMatch(Character::isDigit);
    }

    /** The boards that suit a level or, if the game has none, those that come nearest. */
    private static List<String> sizes(Option option, int level) {
        ToIntFunction<String> misfit = size -> BadInput.ignoring(
                        () -> Size.parse(SIZE, size, 1, LARGEST_SIDE).area())
                .map(area -> Math.max(0, Math.max(LEAST_AREA.get(level - 1) - area, area - MOST_AREA.get(level - 1))))
                .orElse(Integer.MAX_VALUE);
        List<String> all = Stream.concat(option.choices().stream(), Stream.of(option.standard()))
                .distinct()
                .toList();
        int least = all.stream().mapToInt(misfit).min().orElseThrow();
        return all.stream().filter(size -> misfit.applyAsInt(size) == least).toList();
    }

    private static <P, M> List<String> randomGame(Game<P, M> game, Random random, Budget budget) {
        Listed<P, M> rules = (Listed<P, M>) game.rules();
        P position = rules instanceof Dealt<P, M> dealt ? dealt.deal(rules.start(), random.nextLong()) : rules.start();
        List<P> positions = new ArrayList<>(List.of(position));
        while (positions.size() < LONGEST_GAME && rules.outcome(position).isEmpty()) {
            List<M> moves = rules.moves(position);
            budget.spend(1 + moves.size() / 4);
            position = rules.play(position, moves.get(random.nextInt(moves.size())));
            positions.add(position);
        }
        List<P> late = positions.subList(Math.max(0, positions.size() - LATE_POSITIONS), positions.size());
        Collections.shuffle(late, random);
        return late.stream().map(game::writePosition).toList();
    }

    @Override
    public Optional<Draft> finish(Draft draft, int level, Budget budget) {
        return game(draft.rules()).flatMap(game -> quickestWin(game, draft, level, budget));
    }

    private <P, M> Optional<Draft> quickestWin(Game<P, M> game, Draft draft, int level, Budget whole) {
        Budget budget = whole.part(NODES_FOR_LENGTH);
        P position = game.readPosition(draft.position());
        int side = game.rules().mover(position);
        Message label = game.sides().get(side).label();
        Analyst<P, M> analyst = Analyst.of(game.rules(), Map.of()).orElseThrow();
        boolean formula = game.rules() instanceof Solved;
        if (game.rules().outcome(position).isPresent()
                || formula
                        && !analyst.prospect(position, Aim.win(side), Aim.UNLIMITED, budget)
                                .reachable()) {
            return Optional.empty();
        }
        long lastCost = Long.MAX_VALUE;
        for (int moves = 1; moves <= 2 * level; moves++) {
            long before = budget.left();
            if (analyst.prospect(position, Aim.win(side), moves, budget).reachable()) {
                return 2 * moves < level
                        ? Optional.empty()
                        : Optional.of(draft.asking(
                                "win " + moves,
                                task(Message.of("authoring.task-win-in", label, moves), draft.rules())));
            }
            long cost = before - budget.left() + 1;
            // Each further move multiplies the cost by about as much as the last one did.
            if (cost * cost / lastCost > budget.left()) {
                break;
            }
            lastCost = cost;
        }
        // A formula proves a win whose length is out of sight.
        return formula && level > 2
                ? Optional.of(draft.asking("win", task(Message.of("authoring.task-win", label), draft.rules())))
                : Optional.empty();
    }

    /** The board shows its size, but any other option that is set has to be told. */
    private Message task(Message task, Map<String, String> rules) {
        List<Message> told = type.options().stream()
                .filter(option -> !option.name().equals(SIZE)
                        && (rules.containsKey(option.name()) || isNumber(option.standard())))
                .map(option -> Message.of(
                        "authoring.task-option",
                        option.label(),
                        option.wording(rules.getOrDefault(option.name(), option.standard()))))
                .toList();
        return told.isEmpty() ? task : Message.of("authoring.task-under", task, told);
    }
}
