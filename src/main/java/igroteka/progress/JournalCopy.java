package igroteka.progress;

import igroteka.book.TextFile;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A journal on its way between computers. Its lines are carried as written, so those of a later release survive. */
public final class JournalCopy {
    private static final int LARGEST_MEGABYTES = 48;

    private final Map<String, String> lines = new LinkedHashMap<>();
    private int damaged;

    private JournalCopy() {}

    static JournalCopy of(List<String> text) {
        JournalCopy copy = new JournalCopy();
        for (String line : text) {
            Optional<String> id = Lines.id(line);
            id.ifPresent(known -> copy.lines.putIfAbsent(known, line.strip()));
            copy.damaged += id.isEmpty() && !line.isBlank() ? 1 : 0;
        }
        return copy;
    }

    /** Reads a file in whatever encoding an editor has left it, and refuses one with no event in it. */
    public static JournalCopy read(Path file) {
        try {
            if (Files.size(file) > LARGEST_MEGABYTES << 20) {
                throw new BadInput("book.too-large", file.toString(), LARGEST_MEGABYTES);
            }
            JournalCopy copy =
                    of(TextFile.decode(Files.readAllBytes(file)).lines().toList());
            if (copy.lines.isEmpty()) {
                throw new BadInput("progress.not-a-journal", file.toString());
            }
            return copy;
        } catch (IOException e) {
            throw new BadInput("progress.unreadable", file.toString(), Disk.cause(e));
        }
    }

    /**
     * Writes the copy and returns how many events the file has. A journal that is there already is merged, not
     * replaced, so saving at school never wipes what was brought from home; any other file is left alone.
     */
    public int save(Path file) {
        if (lines.isEmpty()) {
            throw new BadInput("progress.nothing-yet");
        }
        Map<String, String> all = new LinkedHashMap<>(lines);
        if (file.toFile().length() > 0) {
            JournalCopy there = read(file);
            Optional<String> other = there.owner()
                    .filter(name -> owner().filter(own -> DataFolder.sameLearner(own, name))
                            .isEmpty());
            if (other.isPresent()) {
                throw new BadInput("progress.anothers", file.toString(), other.get());
            }
            there.lines.forEach(all::putIfAbsent);
        }
        Disk.replace(file, (String.join("\n", all.values()) + "\n").getBytes(StandardCharsets.UTF_8));
        return all.size();
    }

    /** The learner named in the first event. */
    public Optional<String> owner() {
        return lines.values().stream()
                .findFirst()
                .map(line -> line.getBytes(StandardCharsets.UTF_8))
                .flatMap(line -> new EventReader().read(line).stream().findFirst())
                .flatMap(event ->
                        event.entry() instanceof Entry.Named named ? Optional.of(named.name()) : Optional.empty());
    }

    /** What to tell the reader once so many of its events have been added to a journal. */
    public List<Message> report(int added) {
        Message merged = Message.of("progress.imported", added, lines.size() - added);
        return damaged == 0 ? List.of(merged) : List.of(merged, Message.of("progress.damaged", damaged));
    }

    /** The lines by their ids. */
    Map<String, String> lines() {
        return lines;
    }
}
