package igroteka.games.jokes;

import igroteka.games.chess.Bitboards;
import igroteka.games.chess.Move;
import igroteka.games.chess.Orthodox;
import igroteka.text.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A move is caught in mid-air, and all that is left is to set one man down.
 *
 * @param before the position in which the move began
 */
record UnfinishedMove(Orthodox chess, Bitboards before) implements Joke {
    static final String EXAMPLE_BEFORE = "5k2/7P/4K3/8/8/8/8/8 w";

    private record Ending(char man, int square) {}

    @Override
    public String example() {
        return "5k2/8/4K3/8/8/8/8/8 w";
    }

    @Override
    public Message explanation() {
        return Message.of("jokes.rules-midair");
    }

    @Override
    public Message prompt(List<String> picks) {
        return Message.of("jokes.prompt-set-down");
    }

    /** The legal moves whose result differs from the diagram on one square. */
    private Map<Ending, Bitboards> endings(Bitboards shown) {
        String men = chess.placing(shown);
        Map<Ending, Bitboards> endings = new LinkedHashMap<>();
        for (Move move : chess.rules().moves(before)) {
            Bitboards after = chess.rules().play(before, move);
            String result = chess.placing(after);
            int[] changed = IntStream.range(0, Orthodox.SQUARES)
                    .filter(square -> result.charAt(square) != men.charAt(square))
                    .toArray();
            if (changed.length == 1 && Orthodox.owns(Orthodox.WHITE, result.charAt(changed[0]))) {
                endings.put(new Ending(result.charAt(changed[0]), changed[0]), after);
            }
        }
        return endings;
    }

    @Override
    public String tray(Bitboards shown) {
        return endings(shown).keySet().stream()
                .map(ending -> String.valueOf(ending.man()))
                .distinct()
                .collect(Collectors.joining());
    }

    @Override
    public Stream<Act.Trick> tricks(Scene scene) {
        Map<Ending, Bitboards> endings = endings(scene.board());
        return tray(scene.board())
                .chars()
                .boxed()
                .flatMap(man -> IntStream.range(0, Orthodox.SQUARES).mapToObj(square -> {
                    Ending ending = new Ending((char) man.intValue(), square);
                    return Joke.setDown(
                            chess,
                            ending.man(),
                            square,
                            new Scene(endings.getOrDefault(ending, scene.board()), Scene.Phase.PLAY),
                            endings.containsKey(ending)
                                    ? Optional.empty()
                                    : Optional.of(Message.of("jokes.no-ending")));
                }));
    }
}
