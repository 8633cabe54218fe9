package igroteka.cli;

import igroteka.authoring.Check;
import igroteka.book.Book;
import igroteka.text.Translator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Replays every line of the book, and proves every goal and fact.")
final class CheckCommand extends Subcommand {
    record Line(String file, int line, String message) {}

    record Result(int diagrams, int proved, int facts, List<Line> problems) {}

    @Parameters(paramLabel = "CHAPTER", description = "Check only these chapters.")
    private List<String> chapters = new ArrayList<>();

    @Override
    public Integer call() {
        Book book = root.book();
        Translator words = root.words();
        Check.Report report = new Check(book)
                .run(
                        chapters.isEmpty()
                                ? book.chapters()
                                : chapters.stream().map(book::chapter).toList(),
                        root::showProgress);
        List<Line> problems = report.problems().stream()
                .map(problem -> new Line(problem.place().file(), problem.place().line(), words.say(problem.cause())))
                .toList();
        root.print(
                new Result(report.diagrams(), report.proved(), report.facts(), problems),
                () -> Stream.concat(
                        report.problems().stream().map(problem -> words.say(problem.message())),
                        Stream.of(words.say(
                                "cli.checked", report.diagrams(), report.proved(), report.facts(), problems.size()))));
        return problems.isEmpty() ? 0 : Main.FAILED_CHECK;
    }
}
