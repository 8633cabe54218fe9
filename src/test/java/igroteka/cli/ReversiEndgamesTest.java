package igroteka.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares {@code analyse} with a table that {@code -Dreversi.endgames=FILE} names. After a heading, each row has a
 * position, its empty squares, its score and all its best moves, between tabs.
 */
@EnabledIfSystemProperty(named = "reversi.endgames", matches = ".+")
class ReversiEndgamesTest {
    static Stream<String> rows() throws IOException {
        return Files.readAllLines(Path.of(System.getProperty("reversi.endgames"))).stream()
                .skip(1)
                .filter(row -> !row.isBlank());
    }

    @ParameterizedTest
    @MethodSource("rows")
    void theScoreAndTheBestMovesAgree(String row) {
        String[] columns = row.split("\t", -1);
        JsonNode analysis = Run.json("analyse", "reversi", "--position", columns[0]);
        Set<String> best = new HashSet<>();
        analysis.get("best").forEach(move -> best.add(move.asText()));
        assertEquals(Integer.parseInt(columns[2]), analysis.get("score").asInt());
        assertEquals(Set.of(columns[3].split(" ")), best);
    }
}
