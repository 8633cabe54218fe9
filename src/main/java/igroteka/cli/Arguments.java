package igroteka.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** In a locale that is not UTF-8, Java 17 turns Cyrillic arguments into U+FFFD. Linux still has the bytes. */
final class Arguments {
    private Arguments() {}

    static List<String> recovered(String[] arguments) {
        List<String> given = List.of(arguments);
        if (given.stream().noneMatch(argument -> argument.contains("\ufffd"))) {
            return given;
        }
        try {
            String line = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), StandardCharsets.UTF_8);
            List<String> words = List.of(line.substring(0, line.length() - 1).split("\0", -1));
            return words.size() > given.size() ? words.subList(words.size() - given.size(), words.size()) : given;
        } catch (IOException notLinux) {
            return given;
        }
    }
}
