package igroteka.games.logic;

import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Grundy;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Dawson's chess seen as rows of untouched files: an advance uses up its own file and both neighbours. */
final class DawsonRows {
    /** Long enough for the values to have settled into their cycle and gone round it several times. */
    private static final int LONG_ROW = 300;

    /** So many untouched files side by side. */
    record Row(int first, int files) {}

    private final Grundy<Integer> grundy = new Grundy<>(files -> IntStream.range(0, files)
            .mapToObj(file -> List.of(Math.max(0, file - 1), Math.max(0, files - file - 2)))
            .toList());

    /**
     * The rows, unless an exchange is under way or the pawns stand as no game would leave them.
     *
     * @param files each file from rank 1 up
     */
    static Optional<List<Row>> among(List<String> files) {
        String kinds = files.stream()
                .map(file -> switch (file) {
                    case "x.o" -> "u";
                    case "xo.", ".xo" -> "b";
                    case "..." -> "-";
                    default -> "?";
                })
                .collect(Collectors.joining());
        if (Stream.of("?", "ub", "bu", "bb").anyMatch(kinds::contains)) {
            return Optional.empty();
        }
        return Optional.of(Pattern.compile("u+")
                .matcher(kinds)
                .results()
                .map(row -> new Row(row.start(), row.end() - row.start()))
                .toList());
    }

    int value(int files, Budget budget) {
        return grundy.of(files, budget);
    }

    int sum(List<Row> rows, Budget budget) {
        return grundy.sum(rows.stream().map(Row::files).toList(), budget);
    }

    /** The least step by which the values of long rows repeat. */
    int period(Budget budget) {
        int[] values =
                IntStream.range(0, LONG_ROW).map(files -> value(files, budget)).toArray();
        return IntStream.range(1, LONG_ROW / 3)
                .filter(step ->
                        Arrays.equals(values, LONG_ROW / 3, LONG_ROW - step, values, LONG_ROW / 3 + step, LONG_ROW))
                .findFirst()
                .orElseThrow();
    }
}
