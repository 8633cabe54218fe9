package igroteka.cli;

import igroteka.engine.History;
import igroteka.engine.Perft;
import igroteka.game.Game;
import igroteka.text.Names;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "perft", description = "Counts the move paths of a given length.")
final class PerftCommand extends PositionCommand {
    private static final int DEEPEST = 1000;

    record Result(long nodes) {}

    @Parameters(index = "1", paramLabel = "DEPTH", description = "The length in plies.")
    private String depth = "";

    @Override
    <P, M> int call(Game<P, M> game, History<P, M> history) {
        long nodes = Perft.count(listed(game), history.position(), Names.number("DEPTH", depth, 0, DEEPEST));
        return root.print(new Result(nodes), () -> Stream.of(String.valueOf(nodes)));
    }
}
