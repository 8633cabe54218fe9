package igroteka.catalogue;

import static org.junit.jupiter.api.Assertions.assertEquals;

import igroteka.engine.Listed;
import igroteka.engine.Perft;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GameType;
import igroteka.game.Typing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Counts move paths for every row of the tables in the folder that {@code -Dperft.tables} names. A table's columns are
 * game, rules, position, depth and nodes, with tabs between; rows of games that are not in the catalogue are skipped.
 */
@EnabledIfSystemProperty(named = "perft.tables", matches = ".+")
class PerftTablesTest {
    static List<Arguments> rows() throws IOException {
        List<String> games = Catalogue.games().stream().map(GameType::name).toList();
        List<Arguments> rows = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("perft.tables")))) {
            for (Path table : files.filter(file -> file.toString().endsWith(".tsv"))
                    .sorted()
                    .toList()) {
                Files.readAllLines(table).stream()
                        .map(line -> line.split("\t", -1))
                        .filter(row -> games.contains(row[0]))
                        .forEach(row -> rows.add(Arguments.of(row[0], row[1], row[2], row[3], row[4])));
            }
        }
        return rows;
    }

    @ParameterizedTest(name = "{0} {1} {2} {3}")
    @MethodSource("rows")
    void pathsAreAsPublished(String game, String rules, String position, int depth, long nodes) {
        assertEquals(nodes, count(Catalogue.find(game).create(Fields.split(rules)), position, depth));
    }

    private static <P, M> long count(Game<P, M> game, String position, int depth) {
        return Perft.count((Listed<P, M>) game.rules(), Typing.position(game, position), depth);
    }
}
