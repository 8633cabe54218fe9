package igroteka.cli;

import igroteka.book.Book;
import igroteka.book.Diagram;
import igroteka.progress.DataFolder;
import igroteka.progress.Journal;
import igroteka.progress.JournalCopy;
import igroteka.progress.Progress;
import igroteka.text.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(name = "progress", description = "Lists the diagrams that the learner has solved; exports and imports them.")
final class ProgressCommand extends Subcommand {
    record Result(
            List<String> solved,
            @Nullable Integer imported,
            @Nullable Integer exported) {}

    @CommandLine.Option(
            names = "--import",
            paramLabel = "FILE",
            description = "Merge an exported journal into that of --learner, or else of the learner it names.")
    private @Nullable Path source;

    @CommandLine.Option(
            names = "--export",
            paramLabel = "FILE",
            description = "Save the journal to a file, keeping the events that the file already has.")
    private @Nullable Path target;

    @Override
    public Integer call() {
        Book book = root.book();
        Optional<JournalCopy> copy = Optional.ofNullable(source).map(JournalCopy::read);
        Optional<String> learner = root.chosenLearner().or(() -> copy.flatMap(JournalCopy::owner));
        Journal journal = root.data().journal(learner.orElse(DataFolder.DEFAULT_LEARNER));
        Optional<Integer> imported = copy.map(journal::merge);
        Optional<Integer> exported =
                Optional.ofNullable(target).map(file -> journal.copy().save(file));
        List<String> solved = new Progress(journal, book.id()).load().solved();
        List<Diagram> puzzles =
                book.diagrams().stream().filter(Diagram::solvable).toList();
        List<Message> summary = new ArrayList<>();
        learner.ifPresent(name -> summary.add(Message.of("progress.learner", name)));
        imported.ifPresent(added -> summary.addAll(copy.orElseThrow().report(added)));
        exported.ifPresent(count -> summary.add(Message.of("progress.exported", String.valueOf(target), count)));
        summary.add(Message.of(
                "cli.solved",
                puzzles.stream().map(Diagram::id).filter(solved::contains).count(),
                puzzles.size()));
        return root.print(
                new Result(solved, imported.orElse(null), exported.orElse(null)),
                () -> Stream.concat(solved.stream(), summary.stream().map(root.words()::say)));
    }
}
