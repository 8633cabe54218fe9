package igroteka.cli;

import igroteka.book.Book;
import igroteka.book.Diagram;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(name = "progress", description = "Lists the diagrams that the learner has solved.")
final class ProgressCommand extends Subcommand {
    record Result(List<String> solved) {}

    @Override
    public Integer call() {
        Book book = root.book();
        List<String> solved = root.progress(book).load().solved();
        long solvable = book.diagrams().stream().filter(Diagram::solvable).count();
        return root.print(
                new Result(solved),
                () -> Stream.concat(
                        solved.stream(), Stream.of(root.words().say("cli.solved", solved.size(), solvable))));
    }
}
