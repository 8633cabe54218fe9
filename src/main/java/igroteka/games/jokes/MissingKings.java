package igroteka.games.jokes;

import igroteka.games.chess.Bitboards;
import igroteka.games.chess.Orthodox;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The kings are put back on any empty squares, and then it is Black's move. */
record MissingKings(Orthodox chess) implements Joke {
    @Override
    public String example() {
        return "8/5N2/5N2/8/8/8/8/8 b";
    }

    @Override
    public Message explanation() {
        return Message.of("jokes.rules-kings");
    }

    @Override
    public Message prompt(List<String> picks) {
        return Message.of("jokes.prompt-set-down");
    }

    @Override
    public String tray(Bitboards shown) {
        String men = chess.placing(shown);
        return Stream.of("K", "k").filter(king -> !men.contains(king)).collect(Collectors.joining());
    }

    @Override
    public Stream<Act.Trick> tricks(Scene scene) {
        String men = chess.placing(scene.board());
        String kings = tray(scene.board());
        Scene.Phase next = kings.length() == 1 ? Scene.Phase.PLAY : Scene.Phase.SHOWN;
        return kings.chars()
                .boxed()
                .flatMap(king -> IntStream.range(0, Orthodox.SQUARES)
                        .filter(square -> men.charAt(square) == Orthodox.EMPTY)
                        .mapToObj(square -> putBack(men, (char) king.intValue(), square, next)));
    }

    private Act.Trick putBack(String men, char king, int square, Scene.Phase next) {
        char[] placing = men.toCharArray();
        placing[square] = king;
        Bitboards after = chess.position(placing, Orthodox.BLACK);
        return Joke.setDown(
                chess,
                king,
                square,
                new Scene(after, next),
                chess.inCheck(after, Orthodox.WHITE)
                        ? Optional.of(Message.of("jokes.white-left-in-check"))
                        : Optional.empty());
    }
}
