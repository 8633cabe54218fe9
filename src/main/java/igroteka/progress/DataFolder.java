package igroteka.progress;

import igroteka.text.BadInput;
import igroteka.text.Names;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The folder where journals and preferences live. */
public record DataFolder(Path path) {
    public static final String DEFAULT_LEARNER = "default";

    private static final int LONGEST_NAME = 40;

    /**
     * The platform's folder for user data. It is read from the environment, since the libraries for this start
     * PowerShell on Windows, which school machines often forbid.
     */
    public static DataFolder standard() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        Path home = Path.of(System.getProperty("user.home"));
        if (system.startsWith("windows")) {
            return new DataFolder(variable("APPDATA").orElse(home).resolve("Igroteka"));
        }
        if (system.startsWith("mac")) {
            return new DataFolder(home.resolve("Library/Application Support/Igroteka"));
        }
        return new DataFolder(
                variable("XDG_DATA_HOME").orElse(home.resolve(".local/share")).resolve("igroteka"));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }

    public Journal journal(String learner) {
        return new Journal(path.resolve("journals").resolve(fileName(learner) + ".jsonl"));
    }

    /** Where the window keeps a learner's theme and place. */
    public Path preferences(String learner) {
        return path.resolve("preferences").resolve(fileName(learner) + ".properties");
    }

    /**
     * A name that is safe in any file system and locale: case is folded, and all but Latin letters and digits is
     * written as the hexadecimal code of the character.
     */
    private static String fileName(String learner) {
        String name = Names.fold(Normalizer.normalize(learner, Normalizer.Form.NFC))
                .strip()
                .replaceAll("\\s+", " ");
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new BadInput("progress.bad-name", learner, LONGEST_NAME);
        }
        return "learner-"
                + Pattern.compile("[^a-z0-9]")
                        .matcher(name)
                        .replaceAll(letter ->
                                "_" + Integer.toHexString(letter.group().codePointAt(0)) + "-");
    }
}
