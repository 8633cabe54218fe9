package igroteka.games.go;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random games, with every legal move and every stone compared with GNU Go's over the Go Text Protocol. */
class GnuGoTest {
    private static final Path GNU_GO = Path.of("/usr/games/gnugo");

    @ParameterizedTest
    @CsvSource({"5, 500", "6, 400", "9, 400", "19, 500"})
    void legalMovesAndCapturesAgree(int size, int plies, @TempDir Path folder) throws IOException {
        Assumptions.assumeTrue(Files.isExecutable(GNU_GO), "GNU Go is not installed");
        List<String> commands = new ArrayList<>(List.of("boardsize " + size));
        List<List<String>> expected = new ArrayList<>(List.of(List.of()));
        Table table = Table.of(size, "turn=black");
        Lattice lattice = table.rules().lattice();
        Random random = new Random(size);
        for (int ply = 0; ply < plies; ply++) {
            Stones stones = table.stones();
            String colour = GoPositions.COLOURS.get(stones.turn());
            List<String> legal = table.rules().moves(stones).stream()
                    .filter(move -> !move.passes())
                    .map(move -> lattice.name(move.point()))
                    .toList();
            String move = legal.isEmpty() ? "pass" : legal.get(random.nextInt(legal.size()));
            commands.addAll(List.of(
                    "all_legal " + colour,
                    "list_stones black",
                    "list_stones white",
                    "captures black",
                    "play " + colour + " " + move));
            expected.addAll(List.of(
                    legal,
                    lattice.names(stones.black()),
                    lattice.names(stones.white()),
                    List.of(String.valueOf(stones.prisoners().byBlack())),
                    List.of()));
            table = table.after(move);
        }
        Process gnuGo = new ProcessBuilder(GNU_GO.toString(), "--mode", "gtp")
                .redirectInput(Files.write(folder.resolve("commands"), commands).toFile())
                .start();
        String[] answers = new String(gnuGo.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split("\n\n", -1);
        for (int i = 0; i < commands.size(); i++) {
            assertEquals(
                    Stream.concat(Stream.of("="), expected.get(i).stream())
                            .sorted()
                            .toList(),
                    Stream.of(answers[i].strip().toLowerCase(Locale.ROOT).split("\\s+"))
                            .sorted()
                            .toList(),
                    i + ": " + commands.get(i));
        }
    }
}
