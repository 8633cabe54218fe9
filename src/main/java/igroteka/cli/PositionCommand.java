package igroteka.cli;

import igroteka.book.Script;
import igroteka.catalogue.Catalogue;
import igroteka.engine.History;
import igroteka.engine.Listed;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.Typing;
import igroteka.text.BadInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** A command about one position of one game. */
abstract class PositionCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "GAME", description = "A name from `games`.")
    private String name = "";

    @CommandLine.Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "An option of the game; may be repeated.")
    private List<String> settings = new ArrayList<>();

    @CommandLine.Option(names = "--position", paramLabel = "TEXT", description = "The position; by default the start.")
    private String position = "";

    @CommandLine.Option(names = "--after", paramLabel = "\"MOVE ...\"", description = "Moves to make first.")
    private String after = "";

    abstract <P, M> int call(Game<P, M> game, History<P, M> history);

    @Override
    public final Integer call() {
        Map<String, String> rules = new LinkedHashMap<>();
        settings.forEach(setting -> rules.putAll(Fields.split(setting)));
        return prepare(Catalogue.find(name).create(rules));
    }

    private <P, M> int prepare(Game<P, M> game) {
        return call(
                game, Script.parse(game, Typing.position(game, position), after).mainLine());
    }

    <P, M> Listed<P, M> listed(Game<P, M> game) {
        if (game.rules() instanceof Listed<P, M> listed) {
            return listed;
        }
        throw new BadInput("cli.not-listed", name);
    }
}
