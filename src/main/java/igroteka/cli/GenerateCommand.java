package igroteka.cli;

import igroteka.authoring.Generator;
import igroteka.catalogue.Catalogue;
import igroteka.game.Fields;
import igroteka.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "generate", description = "Prints new exercises, proved and graded, as `board` blocks.")
final class GenerateCommand extends Subcommand {
    private static final int MOST_EXERCISES = 1000;

    record Entry(String id, int level, String block) {}

    @Parameters(index = "0", paramLabel = "GAME", description = "A name from `games`.")
    private String name = "";

    @CommandLine.Option(names = "--level", paramLabel = "1..5", description = "How hard; by default 1.")
    private String level = "1";

    @CommandLine.Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same exercises.")
    private long seed;

    @CommandLine.Option(names = "--count", paramLabel = "K", description = "How many; by default one.")
    private String count = "1";

    @CommandLine.Option(names = "--set", paramLabel = "KEY=VALUE", description = "An option to fix; may be repeated.")
    private List<String> settings = new ArrayList<>();

    @Override
    public Integer call() {
        Map<String, String> fixed = new LinkedHashMap<>();
        settings.forEach(setting -> fixed.putAll(Fields.split(setting)));
        List<Entry> entries = Generator.of(Catalogue.find(name), fixed)
                .exercises(
                        Names.number("--level", level, 1, Generator.LEVELS),
                        seed,
                        Names.number("--count", count, 1, MOST_EXERCISES))
                .stream()
                .map(exercise -> new Entry(exercise.id(), exercise.level(), exercise.block(root.words()::say)))
                .toList();
        return root.print(
                entries, () -> entries.stream().flatMap(entry -> ("```board\n" + entry.block() + "```\n\n").lines()));
    }
}
