package igroteka.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import igroteka.book.Diagram;
import igroteka.book.Fault;
import igroteka.book.Key;
import igroteka.book.Setup;
import igroteka.engine.goal.Goal;
import igroteka.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "list", description = "Lists the book's diagrams, less any that are faulty.")
final class ListCommand extends Subcommand {
    @JsonInclude(JsonInclude.Include.ALWAYS)
    record Entry(
            String id,
            String chapter,
            String title,
            String game,
            String mode,
            @Nullable String goal,
            List<String> figures) {}

    @Override
    public Integer call() {
        List<Entry> entries =
                root.book().diagrams().stream().flatMap(this::entry).toList();
        return root.print(
                entries,
                () -> entries.stream()
                        .map(entry -> String.format(
                                Locale.ROOT,
                                "%-32s %-18s %-8s %s",
                                entry.id(),
                                entry.game(),
                                entry.mode(),
                                entry.title())));
    }

    private Stream<Entry> entry(Diagram diagram) {
        try {
            Setup<?, ?> setup = Setup.of(diagram);
            return Stream.of(new Entry(
                    diagram.id(),
                    diagram.chapter(),
                    root.words().say(diagram.title()),
                    setup.type().name(),
                    Names.of(setup.mode()),
                    setup.goal().map(Goal::toString).orElse(null),
                    diagram.list(Key.FIGURES)));
        } catch (Fault reportedByCheck) {
            return Stream.empty();
        }
    }
}
