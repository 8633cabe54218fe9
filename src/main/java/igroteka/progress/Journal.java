package igroteka.progress;

import igroteka.text.BadInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One learner's events, a line of JSON each. Lines are only ever added, so one that cannot be read (torn by a power
 * cut, or written by a later release) is passed over and stays in the file.
 */
public final class Journal {
    private final Path file;
    private final Optional<String> learner;

    /** A journal that bears no name. */
    public Journal(Path file) {
        this(file, Optional.empty());
    }

    Journal(Path file, Optional<String> learner) {
        this.file = file;
        this.learner = learner;
    }

    /** The events that this release understands, each once and in order. */
    public List<Event> events() {
        List<Event> events = new EventReader().read(bytes());
        events.sort(Event.ORDER);
        Set<String> seen = new HashSet<>();
        events.removeIf(event -> !seen.add(event.id()));
        return events;
    }

    private List<String> lines() {
        return new String(bytes(), StandardCharsets.UTF_8)
                .replace("\ufeff", "")
                .lines()
                .toList();
    }

    private byte[] bytes() {
        if (!Files.isRegularFile(file)) {
            return new byte[0];
        }
        synchronized (Journal.class) {
            try (FileChannel channel = FileChannel.open(file)) {
                lock(channel, true);
                byte[] text = new byte[Math.toIntExact(channel.size())];
                Channels.newInputStream(channel).readNBytes(text, 0, text.length);
                return text;
            } catch (IOException e) {
                throw new BadInput("progress.unreadable", file.toString(), Disk.cause(e));
            }
        }
    }

    /** Keeps a second copy of the program from writing until the channel is closed. */
    private static void lock(FileChannel channel, boolean shared) throws IOException {
        channel.lock(0, Long.MAX_VALUE, shared);
    }

    /** Returns only when the event is on the disk. */
    public void append(Event event) {
        append(List.of(event));
    }

    /** Returns only when the events are on the disk. A new journal gets its learner's name first. */
    public void append(List<Event> events) {
        write(events.stream().map(Lines::write).toList());
    }

    /** Adds the events of a copy that are not here yet, known to this release or not, and returns their number. */
    public int merge(JournalCopy copy) {
        Map<String, String> missing = new LinkedHashMap<>(copy.lines());
        lines().forEach(line -> Lines.id(line).ifPresent(missing::remove));
        write(List.copyOf(missing.values()));
        return missing.size();
    }

    /** Every whole event, to be carried to another computer. */
    public JournalCopy copy() {
        return JournalCopy.of(lines());
    }

    void write(List<String> lines) {
        synchronized (Journal.class) {
            try {
                Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
                Files.createDirectories(folder);
                try (FileChannel channel = FileChannel.open(
                        file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                    lock(channel, false);
                    boolean fresh = channel.size() == 0;
                    StringBuilder text = new StringBuilder(fresh ? heading() : endsInMidLine(channel) ? "\n" : "");
                    lines.forEach(line -> text.append(line).append('\n'));
                    ByteBuffer bytes = StandardCharsets.UTF_8.encode(text.toString());
                    channel.position(channel.size());
                    while (bytes.hasRemaining()) {
                        channel.write(bytes);
                    }
                    channel.force(true);
                    if (fresh) {
                        Disk.flushFolder(folder);
                    }
                }
            } catch (IOException e) {
                throw new BadInput("progress.unwritable", file.toString(), Disk.cause(e));
            }
        }
    }

    private String heading() {
        return learner.map(name -> Lines.write(Event.of(Instant.now(), 0, "", new Entry.Named(name))) + "\n")
                .orElse("");
    }

    private static boolean endsInMidLine(FileChannel channel) throws IOException {
        ByteBuffer last = ByteBuffer.allocate(1);
        return channel.read(last, channel.size() - 1) == 1 && last.get(0) != '\n';
    }

    /** The name in the first line, which is all that is read. */
    Optional<String> owner() {
        synchronized (Journal.class) {
            try (BufferedReader text =
                    new BufferedReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8))) {
                return JournalCopy.of(Stream.ofNullable(text.readLine()).toList())
                        .owner();
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        }
    }
}
