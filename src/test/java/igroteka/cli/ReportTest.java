package igroteka.cli;

import static igroteka.progress.Pupils.playing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import igroteka.progress.Pupils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    @TempDir
    Path folder;

    private String work(String file, String pupil) {
        return Pupils.handIn(folder.resolve(file), pupil, List.of(playing(3, "1"), playing(3, "2")))
                .toString();
    }

    @Test
    void theTableSuitsARussianSpreadsheetAndNoNameIsAFormula() throws IOException {
        Path table = folder.resolve("class.csv");
        assertEquals(
                0,
                Run.of("report", work("a.json", "=1+1"), work("b.json", "Ли; \"Ян\""), "-o", table.toString())
                        .exit());
        List<String> rows = List.of(Files.readString(table).split("\r\n"));
        assertTrue(rows.get(0).startsWith("\ufeffPupil;Solved;1. Ферзи;1. Attempts;1. Hints;"), rows.get(0));
        assertTrue(rows.get(1).startsWith("'=1+1;1;not tried;0;no;not tried;0;no;solved;2;no;"), rows.get(1));
        assertTrue(rows.get(2).startsWith("\"Ли; \"\"Ян\"\"\";1;"), rows.get(2));
    }

    @Test
    void aMissingFileIsNamedAndTheRestIsReported() {
        JsonNode report = Run.json("report", work("a.json", "Аня"), "gone.json");
        assertEquals("solved", report.at("/pupils/0/scores/2/status").asText());
        assertEquals("1", report.at("/exercises/2/mistake/moves/0").asText());
        assertEquals("gone.json", report.at("/skipped/0/file").asText());
    }

    @Test
    void withNothingToMarkTheExitIsTwo() {
        Run run = Run.of("report", "gone.json");
        assertEquals(2, run.exit());
        assertTrue(run.err().contains("gone.json"), run.err());
    }
}
