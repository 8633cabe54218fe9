package igroteka.games.codes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A new order of the places and new names for the symbols. Games that differ only by a renaming are one problem.
 *
 * @param places for each new place, the old one
 * @param symbols for each new symbol, the old one
 */
record Renaming(List<Integer> places, List<Integer> symbols) {
    /** The renaming that puts the questions first in dictionary order, so equivalent notes come out the same. */
    static Renaming standard(Codes codes, List<List<Integer>> placeOrders, Notes notes) {
        Renaming best = new Renaming(List.of(), List.of());
        int[] least = {Integer.MAX_VALUE};
        for (List<Integer> places : placeOrders) {
            List<Integer> symbols = new ArrayList<>();
            int[] renamed = new int[notes.asked() * codes.length()];
            for (int i = 0; i < renamed.length; i++) {
                int symbol = notes.clues().get(i / codes.length()).question().at(places.get(i % codes.length()));
                renamed[i] = enrol(symbols, symbol);
            }
            if (Arrays.compare(renamed, least) < 0) {
                IntStream.range(0, codes.symbols()).forEach(symbol -> enrol(symbols, symbol));
                least = renamed;
                best = new Renaming(places, symbols);
            }
        }
        return best;
    }

    private static int enrol(List<Integer> symbols, int symbol) {
        if (!symbols.contains(symbol)) {
            symbols.add(symbol);
        }
        return symbols.indexOf(symbol);
    }

    Code apply(Code code) {
        int[] renamed = new int[code.length()];
        Arrays.setAll(renamed, place -> symbols.indexOf(code.at(places.get(place))));
        return Code.of(renamed);
    }

    Code undo(Code code) {
        int[] original = new int[code.length()];
        Arrays.setAll(original, place -> symbols.get(code.at(places.indexOf(place))));
        return Code.of(original);
    }
}
