package igroteka.games.renju;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares the fouls with a table that {@code -Drenju.fouls=FILE} names. After a heading, each row has a name, the
 * black stones, the white stones and all the forbidden points, between tabs.
 */
@EnabledIfSystemProperty(named = "renju.fouls", matches = ".+")
class FoulTableTest {
    static Stream<String> rows() throws IOException {
        return Files.readAllLines(Path.of(System.getProperty("renju.fouls"))).stream()
                .skip(1)
                .filter(row -> !row.isBlank());
    }

    @ParameterizedTest
    @MethodSource("rows")
    void theForbiddenPointsAgree(String row) {
        String[] columns = row.split("\t", -1);
        Table table = Table.renju(
                "black=" + columns[1].replace(' ', ',') + " white=" + columns[2].replace(' ', ',') + " turn=black");
        assertEquals(columns[3].isBlank() ? Set.of() : Set.of(columns[3].split(" ")), table.fouls(), columns[0]);
    }
}
