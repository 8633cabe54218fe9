package igroteka.games.logic;

import igroteka.game.Fields;
import igroteka.text.BadInput;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** The lines that each of two players has drawn, as bits by the lines' numbers. */
record Claims(long first, long second) {
    static final Claims NONE = new Claims(0, 0);

    /** Reads {@code first=… second=…}; {@code line} gives the number of a line from its name. */
    static Claims read(String text, ToIntFunction<String> line) {
        Fields fields = Fields.parse(text, "first", "second");
        Claims claims = NONE;
        for (int player = 0; player < 2; player++) {
            for (String name : fields.list(player == 0 ? "first" : "second")) {
                if (!claims.free(line.applyAsInt(name))) {
                    throw new BadInput("duels.line-twice", name);
                }
                claims = claims.with(player, line.applyAsInt(name));
            }
        }
        return claims;
    }

    String write(IntFunction<String> name) {
        return Fields.write("first", lines(0).mapToObj(name).toList()) + " "
                + Fields.write("second", lines(1).mapToObj(name).toList());
    }

    long of(int player) {
        return player == 0 ? first : second;
    }

    IntStream lines(int player) {
        return BitSet.valueOf(new long[] {of(player)}).stream();
    }

    boolean free(int line) {
        return ((first | second) >> line & 1) == 0;
    }

    Claims with(int player, int line) {
        return player == 0 ? new Claims(first | 1L << line, second) : new Claims(first, second | 1L << line);
    }
}
