package igroteka.cli;

import igroteka.export.ResultsTable;
import igroteka.progress.Disk;
import igroteka.progress.Results;
import igroteka.text.BadInput;
import igroteka.text.Names;
import igroteka.text.Translator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Marks the homework that a class has handed in.")
final class ReportCommand extends Subcommand {
    record Report(String assignment, String title, List<Task> exercises, List<Pupil> pupils, List<Skipped> skipped) {}

    record Task(
            String id, String title, long solved, @Nullable Mistake mistake) {}

    record Mistake(List<String> moves, int pupils) {}

    record Pupil(String name, long solved, List<Score> scores) {}

    record Score(String status, int attempts, boolean helped) {}

    record Skipped(String file, String cause) {}

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Handed-in files or folders of them and, if you like, the assignment to hold them to.")
    private List<Path> files = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.csv",
            description = "Also write the table to a file.")
    private @Nullable Path output;

    @Override
    public Integer call() {
        if (output != null && !Names.fold(output.toString()).endsWith(".csv")) {
            throw new BadInput("homework.not-csv", output.toString());
        }
        Results results = Results.of(files);
        Translator words = root.words();
        if (output != null) {
            Disk.replace(output, ResultsTable.csv(results, words));
        }
        return root.print(report(results, words), () -> lines(results, words).stream());
    }

    private static Report report(Results results, Translator words) {
        return new Report(
                results.id(),
                results.title(),
                results.exercises().stream().map(column -> task(column, words)).toList(),
                results.pupils().stream().map(ReportCommand::pupil).toList(),
                results.skipped().stream()
                        .map(file -> new Skipped(file.file(), words.say(file.cause())))
                        .toList());
    }

    private static Task task(Results.Column column, Translator words) {
        Optional<Mistake> mistake = column.mistake()
                .map(slip -> new Mistake(
                        slip.replay().moves().stream()
                                .limit(slip.ply())
                                .map(words::say)
                                .toList(),
                        slip.pupils()));
        return new Task(
                column.diagram().id(), words.say(column.diagram().title()), column.solved(), mistake.orElse(null));
    }

    private static Pupil pupil(Results.Row row) {
        return new Pupil(
                row.name(),
                row.solved(),
                row.scores().stream()
                        .map(score -> new Score(Names.of(score.status()), score.attempts(), score.helped()))
                        .toList());
    }

    private static List<String> lines(Results results, Translator words) {
        List<String> lines = new ArrayList<>(List.of(results.title()));
        int count = results.exercises().size();
        for (Results.Row pupil : results.pupils()) {
            lines.add(pupil.name() + ": " + words.say("homework.of", pupil.solved(), count));
            for (int number = 1; number <= count; number++) {
                lines.add("  "
                        + words.say(
                                "homework.numbered",
                                number,
                                pupil.scores().get(number - 1).summary()));
            }
        }
        lines.add("");
        for (int number = 1; number <= count; number++) {
            Results.Column column = results.exercises().get(number - 1);
            lines.add(words.say("homework.numbered", number, column.diagram().title()) + ": "
                    + words.say("homework.of", column.solved(), results.pupils().size()));
            column.mistake()
                    .ifPresent(mistake ->
                            lines.add("  " + words.say("homework.commonest") + ": " + words.say(mistake.summary())));
        }
        results.skipped().forEach(file -> lines.add(words.say(file.summary())));
        return lines;
    }
}
