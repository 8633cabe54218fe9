package igroteka.cli;

import igroteka.engine.History;
import igroteka.game.Game;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(name = "moves", description = "Lists the legal moves of a position.")
final class MovesCommand extends PositionCommand {
    record Result(String position, List<String> moves) {}

    @Override
    <P, M> int call(Game<P, M> game, History<P, M> history) {
        P position = history.position();
        List<M> moves = game.rules().outcome(position).isPresent()
                ? List.of()
                : listed(game).moves(position);
        Result result = new Result(
                game.writePosition(position),
                moves.stream().map(move -> game.writeMove(position, move)).toList());
        return root.print(result, () -> Stream.of(result.position(), String.join(" ", result.moves())));
    }
}
