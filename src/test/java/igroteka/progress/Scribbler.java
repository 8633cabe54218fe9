package igroteka.progress;

import igroteka.text.BadInput;
import java.nio.file.Path;
import java.util.List;

/** A second process that appends to a journal and prints the name of each event once it is confirmed. */
final class Scribbler {
    private Scribbler() {}

    /** The arguments are the journal, a prefix for the names and how many events to write. */
    public static void main(String[] arguments) {
        Journal journal = new Journal(Path.of(arguments[0]));
        try {
            for (int count = 0; count < Integer.parseInt(arguments[2]); count++) {
                String name = arguments[1].concat(String.valueOf(count));
                journal.write(List.of(line(name)));
                System.out.println(name);
            }
        } catch (BadInput refusal) {
            System.out.println(refusal.reason().key());
        }
    }

    /** Spelt out, since loading the JSON library would take most of the process's short life. */
    private static String line(String name) {
        return """
                {"format":1,"id":"NAME","time":"2025-01-01T00:00:00Z","order":1,"book":"book",\
                "entry":{"type":"cleared","diagram":"PADDING"}}""".replace("NAME", name).replace("PADDING", "x".repeat(5000));
    }

    static List<String> command(Path journal, String prefix, int count) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xint",
                "-Xmx16m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                Scribbler.class.getName(),
                journal.toString(),
                prefix,
                String.valueOf(count));
    }
}
