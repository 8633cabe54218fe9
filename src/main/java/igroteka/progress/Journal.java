package igroteka.progress;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import igroteka.text.BadInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One learner's events, a line of JSON each. Lines are only ever added, so one that cannot be read (torn by a power
 * cut, or written by a later release) is passed over and stays in the file.
 */
public final class Journal {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private final Path file;

    public Journal(Path file) {
        this.file = file;
    }

    public List<Event> events() {
        if (!Files.exists(file)) {
            return List.of();
        }
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                    .replace("\ufeff", "")
                    .lines()
                    .flatMap(Journal::parse)
                    .toList();
        } catch (IOException e) {
            throw new BadInput("progress.unreadable", file.toString(), Disk.cause(e));
        }
    }

    private static Stream<Event> parse(String line) {
        try {
            return Stream.ofNullable(JSON.readValue(line, Event.class))
                    .filter(event -> event.type().equals(Event.ATTEMPT));
        } catch (IOException tornOrForeign) {
            return Stream.empty();
        }
    }

    /** Returns only when the event is on the disk. */
    public void append(Event event) {
        synchronized (Journal.class) {
            try {
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
                try (FileChannel channel = FileChannel.open(
                        file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                    // Released with the channel. It keeps a second copy of the program from writing in between.
                    channel.lock();
                    ByteBuffer line = StandardCharsets.UTF_8.encode(
                            (endsInMidLine(channel) ? "\n" : "") + JSON.writeValueAsString(event) + "\n");
                    channel.position(channel.size());
                    while (line.hasRemaining()) {
                        channel.write(line);
                    }
                    channel.force(true);
                }
            } catch (IOException e) {
                throw new BadInput("progress.unwritable", file.toString(), Disk.cause(e));
            }
        }
    }

    private static boolean endsInMidLine(FileChannel channel) throws IOException {
        ByteBuffer last = ByteBuffer.allocate(1);
        return channel.size() > 0 && channel.read(last, channel.size() - 1) == 1 && last.get(0) != '\n';
    }
}
