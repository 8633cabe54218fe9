package igroteka.games.chess;

import igroteka.engine.Dealt;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Fischer's chess in which every new game draws its array by lot. */
final class FischerRules extends OrthodoxRules implements Dealt<Bitboards, Move> {
    static final int ARRAYS = 960;
    private static final List<String> KNIGHTS =
            List.of("NN...", "N.N..", "N..N.", "N...N", ".NN..", ".N.N.", ".N..N", "..NN.", "..N.N", "...NN");

    FischerRules(Variant variant) {
        super(variant);
    }

    /** The array with Scharnagl's number, as FEN; 518 is the usual one. */
    static String array(int number) {
        String rank = "........";
        rank = put(rank, 2 * (number % 4) + 1, 'B');
        int dark = 2 * (number / 4 % 4);
        rank = rank.substring(0, dark) + 'B' + rank.substring(dark + 1);
        rank = put(rank, number / 16 % 6, 'Q');
        String rest = put(put(put(KNIGHTS.get(number / 96), 0, 'R'), 0, 'K'), 0, 'R');
        for (char man : rest.toCharArray()) {
            rank = put(rank, 0, man);
        }
        return rank.toLowerCase(Locale.ROOT) + "/pppppppp/8/8/8/8/PPPPPPPP/" + rank + " w KQkq - 0 1";
    }

    /** Puts a man on a free square, skipping so many free ones first. */
    private static String put(String rank, int skipped, char man) {
        int file = IntStream.range(0, rank.length())
                .filter(i -> rank.charAt(i) == '.')
                .toArray()[skipped];
        return rank.substring(0, file) + man + rank.substring(file + 1);
    }

    @Override
    public Bitboards deal(Bitboards start, long seed) {
        return start.equals(start())
                ? adopt(new Fen(general().variant()).read(array(new Random(seed).nextInt(ARRAYS))))
                : start;
    }
}
