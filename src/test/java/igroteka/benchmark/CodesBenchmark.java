package igroteka.benchmark;

import igroteka.catalogue.Catalogue;
import igroteka.engine.History;
import igroteka.game.Game;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays the computer's guessing strategy against every secret, by walking the tree of answers. */
final class CodesBenchmark {
    private static final String FOUND = "4b0c";

    private final IntSummaryStatistics questions = new IntSummaryStatistics();
    private final DoubleSummaryStatistics thinking = new DoubleSummaryStatistics();

    private CodesBenchmark() {}

    static Stream<Figure> figures() {
        List<String> codes = IntStream.range(0, 10_000)
                .mapToObj(code -> String.format(Locale.ROOT, "%04d", code))
                .toList();
        return Stream.concat(
                figures(
                        "bulls-and-cows",
                        codes.stream()
                                .filter(code -> code.chars().distinct().count() == 4)
                                .toList(),
                        7),
                figures(
                        "mastermind",
                        codes.stream().filter(code -> code.matches("[1-6]+")).toList(),
                        5));
    }

    private static Stream<Figure> figures(String name, List<String> secrets, int most) {
        CodesBenchmark walk = new CodesBenchmark();
        walk.play(Catalogue.find(name + "-reverse").create(Map.of()), secrets);
        return Stream.of(
                new Figure(name + ": secrets found", walk.questions.getCount(), "", "all " + secrets.size()),
                new Figure(name + ": most questions", walk.questions.getMax(), "", "at most " + most),
                new Figure(name + ": average questions", walk.questions.getAverage(), "", ""),
                new Figure(name + ": slowest move of the computer", walk.thinking.getMax(), "ms", "under 1000"));
    }

    private <P, M> void play(Game<P, M> game, List<String> secrets) {
        thinking.accept(Figure.millis(game.rules()::start));
        follow(game, History.from(game.rules().start()), secrets);
    }

    /** The question is read off the position that the answer "all bulls" would make. */
    private <P, M> void follow(Game<P, M> game, History<P, M> history, List<String> secrets) {
        P position = history.position();
        String question = game.writePosition(game.rules().play(position, game.readMove(position, FOUND)))
                .replaceFirst(".*(\\d{4}):" + FOUND, "$1");
        secrets.stream()
                .collect(Collectors.groupingBy(secret -> answer(question, secret)))
                .forEach((answer, group) -> {
                    if (answer.equals(FOUND)) {
                        questions.accept(history.plies() + 1);
                    } else {
                        long start = System.nanoTime();
                        History<P, M> after = history.then(game.rules(), game.readMove(position, answer));
                        thinking.accept((System.nanoTime() - start) / 1e6);
                        follow(game, after, group);
                    }
                });
    }

    private static String answer(String question, String secret) {
        long bulls = IntStream.range(0, 4)
                .filter(place -> question.charAt(place) == secret.charAt(place))
                .count();
        long shared = question.chars()
                .distinct()
                .mapToLong(digit -> Math.min(
                        question.chars().filter(other -> other == digit).count(),
                        secret.chars().filter(other -> other == digit).count()))
                .sum();
        return bulls + "b" + (shared - bulls) + "c";
    }
}
