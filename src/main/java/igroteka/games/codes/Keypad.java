package igroteka.games.codes;

import igroteka.game.Offer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Entering a code by picks: its symbols, any number of erasures, and a last pick that sends it. */
record Keypad(Codes codes) {
    static final String ERASE = "erase";
    static final String SEND = "send";

    static List<List<String>> picks(Code code) {
        return List.of(Stream.concat(code.symbols().mapToObj(Code::digit), Stream.of(SEND))
                .toList());
    }

    /** The digits that stand after the picks. A pick that does not fit is passed over, so a slip loses nothing. */
    String typed(List<String> picks) {
        String typed = "";
        for (String pick : picks) {
            if (!pick.equals(SEND) && keys(typed).contains(pick)) {
                typed = pick.equals(ERASE) ? typed.substring(0, typed.length() - 1) : typed + pick;
            }
        }
        return typed;
    }

    /** The picks that do something when these digits stand. */
    Set<String> keys(String typed) {
        Set<String> keys = new LinkedHashSet<>();
        if (typed.length() == codes.length()) {
            keys.add(SEND);
        } else {
            IntStream.range(0, codes.symbols())
                    .mapToObj(Code::digit)
                    .filter(digit -> codes.repeats() || !typed.contains(digit))
                    .forEach(keys::add);
        }
        if (!typed.isEmpty()) {
            keys.add(ERASE);
        }
        return keys;
    }

    <M> Offer<M> offer(List<String> picks, Function<Code, M> move) {
        String typed = typed(picks);
        return typed.length() == codes.length() && picks.get(picks.size() - 1).equals(SEND)
                ? new Offer<>(Optional.of(move.apply(Code.ofDigits(typed))), Set.of())
                : new Offer<>(Optional.empty(), keys(typed));
    }
}
