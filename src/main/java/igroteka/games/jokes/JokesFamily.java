package igroteka.games.jokes;

import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.games.chess.Orthodox;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Chess problems that bend the rules, and games played for something other than a win. */
public final class JokesFamily {
    private static final int LONGEST_PROOF_GAME = 200;
    private static final List<String> LICENCES =
            Stream.of(Retraction.Licence.values()).map(Names::of).toList();

    public static final List<GameType> GAMES = List.of(
            problem(
                    "retract",
                    List.of(new Option("licence", "none", Message.of("jokes.licence"), LICENCES)),
                    (chess, rules) ->
                            new Retraction(chess, Retraction.Licence.values()[rules.oneOf("licence", LICENCES)])),
            problem(
                    "midair",
                    List.of(new Option("before", UnfinishedMove.EXAMPLE_BEFORE, Message.of("jokes.before"), List.of())),
                    (chess, rules) -> new UnfinishedMove(chess, chess.game().readPosition(rules.text("before")))),
            problem("kings", List.of(), (chess, rules) -> new MissingKings(chess)),
            problem("turned", List.of(), (chess, rules) -> new TurnedBoard(chess)),
            type("copycat", List.of(), rules -> new Copycat()),
            type(
                    "proof-game",
                    List.of(
                            new Option(
                                    "target",
                                    "rnbqkbnr/pp3ppp/2p1p3/8/4P3/8/PPPP1PPP/RNBQK1NR",
                                    Message.of("jokes.target"),
                                    List.of()),
                            new Option("plies", "8", Message.of("jokes.length"), List.of())),
                    rules -> new ProofGame(rules.text("target"), rules.number("plies", 1, LONGEST_PROOF_GAME))),
            type("joined", List.of(), rules -> new JoinedBoards()));

    private JokesFamily() {}

    private static GameType type(String name, List<Option> options, Function<Fields, Game<?, ?>> factory) {
        return new GameType("chess-" + name, Message.of("jokes.title-" + name), options, factory);
    }

    private static GameType problem(String name, List<Option> options, BiFunction<Orthodox, Fields, Joke> joke) {
        return type(name, options, rules -> {
            Orthodox chess = new Orthodox();
            return new JokeProblem(new JokeRules(chess, joke.apply(chess, rules)));
        });
    }
}
