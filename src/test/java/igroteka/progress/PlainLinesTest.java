package igroteka.progress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlainLinesTest {
    /** A leading space changes nothing in JSON, but sends the line to the general parser. */
    @Test
    void wholeAndDamagedLinesReadAsTheGeneralParserReadsThem() throws IOException {
        Random random = new Random(3);
        String noise = "{}[]\":,\\ tx1-.";
        int understood = 0;
        for (String line : Files.readAllLines(Path.of("src/test/resources/journal-1.jsonl"))) {
            for (int round = 0; round < 300; round++) {
                int at = random.nextInt(line.length());
                String text = round == 0
                        ? line
                        : line.substring(0, at) + noise.charAt(random.nextInt(noise.length())) + line.substring(at + 1);
                List<Event> general = new EventReader().read((" " + text).getBytes(StandardCharsets.UTF_8));
                assertEquals(general, new EventReader().read(text.getBytes(StandardCharsets.UTF_8)), text);
                understood += general.size();
            }
        }
        assertTrue(understood > 100);
    }
}
