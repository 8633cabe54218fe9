package igroteka.engine.goal;

import igroteka.engine.Conditioned;
import igroteka.engine.Rules;
import igroteka.engine.Tallied;
import igroteka.engine.solve.Aim;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * What the reader is asked to do, as an author writes it: {@code win}, {@code within 11}, {@code reach corner 3}.
 *
 * @param number the reader's moves (for {@code collect}, the solutions), or {@link Aim#UNLIMITED}
 * @param condition the name that follows {@code reach} or {@code avoid}; empty for other goals
 */
public record Goal(Kind kind, int number, String condition) {
    private static final int MOST_MOVES = 1000;

    /** The goals, each with the words that may follow its name. */
    public enum Kind {
        SOLVE(""),
        SHORTEST(""),
        WITHIN("N"),
        FEWEST(""),
        MOST(""),
        COLLECT("N"),
        WIN("[N]"),
        DRAW(""),
        SURVIVE("N"),
        BEST(""),
        MATE("N"),
        HELPMATE("N"),
        SELFMATE("N"),
        STALEMATE("N"),
        REACH("C [N]"),
        HELPREACH("C [N]"),
        AVOID("C [N]");

        private final String shape;

        Kind(String shape) {
            this.shape = shape;
        }
    }

    public static Goal parse(String text) {
        Deque<String> words = new ArrayDeque<>(List.of(text.strip().split("\\s+")));
        Kind kind = Names.constant(Kind.class, words.remove(), "engine.no-goal");
        boolean named = kind.shape.startsWith("C");
        int least = (named ? 1 : 0) + (kind.shape.equals("N") ? 1 : 0);
        int most = (named ? 1 : 0) + (kind.shape.contains("N") ? 1 : 0);
        if (words.size() < least || words.size() > most) {
            throw new BadInput("engine.goal-shape", text, (Names.of(kind) + " " + kind.shape).strip());
        }
        String condition = named ? words.remove() : "";
        int number = words.isEmpty() ? Aim.UNLIMITED : Names.number(Names.of(kind), words.remove(), 1, MOST_MOVES);
        return new Goal(kind, number, condition);
    }

    /** The condition that the rules must know, if any. */
    Optional<String> neededCondition() {
        return switch (kind) {
            case MATE, HELPMATE -> Optional.of("mate");
            case SELFMATE -> Optional.of("mated");
            case STALEMATE -> Optional.of("stalemate");
            case REACH, HELPREACH, AVOID -> Optional.of(condition);
            default -> Optional.empty();
        };
    }

    /** Refuses a goal that makes no sense under these rules. */
    public <P, M> Goal checkedFor(Rules<P, M> rules) {
        List<String> conditions = rules instanceof Conditioned<P, M> conditioned ? conditioned.conditions() : List.of();
        Optional<String> missing = neededCondition().filter(name -> !conditions.contains(name));
        if (missing.isPresent() && !condition.isEmpty()) {
            throw BadInput.unknown("engine.no-condition", condition, conditions);
        }
        if (missing.isPresent() || (kind == Kind.FEWEST || kind == Kind.MOST) && !(rules instanceof Tallied)) {
            throw new BadInput("engine.goal-unfit", toString());
        }
        return this;
    }

    /** Whether the reader makes the moves of both sides. */
    public boolean helped() {
        return kind == Kind.HELPMATE || kind == Kind.HELPREACH;
    }

    /** Whether this is a composed problem, which should have one key and no shorter solution. */
    public boolean problem() {
        return condition.isEmpty() && neededCondition().isPresent();
    }

    /** How many different solutions are asked for. */
    public int solutions() {
        return kind == Kind.COLLECT ? number : 1;
    }

    /** The goal in a sentence, for a diagram that has no task of its own. */
    public Message description() {
        return number == Aim.UNLIMITED
                ? Message.of("engine.goal." + Names.of(kind), condition)
                : Message.of("engine.goal." + Names.of(kind) + "-n", condition, number);
    }

    @Override
    public String toString() {
        return Names.of(kind)
                + (condition.isEmpty() ? "" : " " + condition)
                + (number == Aim.UNLIMITED ? "" : " " + number);
    }
}
