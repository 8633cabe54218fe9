package igroteka.export;

import igroteka.progress.Results;
import igroteka.text.Names;
import igroteka.text.Translator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** A class's results as a CSV file for a Russian spreadsheet: UTF-8 with a byte order mark, and semicolons. */
public final class ResultsTable {
    private static final CSVFormat FORMAT =
            CSVFormat.EXCEL.builder().setDelimiter(';').get();

    private ResultsTable() {}

    /** A row for each pupil and three columns for each exercise; the last row has the commonest mistakes. */
    public static byte[] csv(Results results, Translator words) {
        List<Object> header = new ArrayList<>(List.of(words.say("homework.pupil"), words.say("homework.solved")));
        List<Object> mistakes = new ArrayList<>(List.of(words.say("homework.commonest"), ""));
        for (int number = 1; number <= results.exercises().size(); number++) {
            Results.Column exercise = results.exercises().get(number - 1);
            header.addAll(List.of(
                    words.say("homework.numbered", number, exercise.diagram().title()),
                    words.say("homework.attempts-at", number),
                    words.say("homework.hints-at", number)));
            mistakes.addAll(List.of(
                    inert(exercise.mistake()
                            .map(mistake -> words.say(mistake.summary()))
                            .orElse("")),
                    "",
                    ""));
        }
        StringBuilder text = new StringBuilder("\ufeff");
        try {
            FORMAT.printRecord(text, header.toArray());
            for (Results.Row pupil : results.pupils()) {
                List<Object> row = new ArrayList<>(List.of(inert(pupil.name()), pupil.solved()));
                pupil.scores()
                        .forEach(score -> row.addAll(List.of(
                                words.say("homework.status-" + Names.of(score.status())),
                                score.attempts(),
                                words.say(score.helped() ? "homework.yes" : "homework.no"))));
                FORMAT.printRecord(text, row.toArray());
            }
            FORMAT.printRecord(text, mistakes.toArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** A spreadsheet computes a cell that begins like a formula, even in quotes; an apostrophe keeps it text. */
    private static String inert(String cell) {
        return cell.matches("(?s)\\s*[=+@-].*") ? "'" + cell : cell;
    }
}
