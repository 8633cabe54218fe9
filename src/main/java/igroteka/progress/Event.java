package igroteka.progress;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import igroteka.study.Attempt;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * One line of a journal.
 *
 * @param id unique, so that two journals merge as sets
 * @param time in UTC, as ISO 8601
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record Event(int format, String id, String time, String type, String book, Attempt attempt) {
    public static final int FORMAT = 1;
    static final String ATTEMPT = "attempt";

    public Event {
        Stream.of(id, time, type, book, attempt).forEach(Objects::requireNonNull);
    }

    public static Event of(String book, Attempt attempt) {
        return new Event(FORMAT, UUID.randomUUID().toString(), Instant.now().toString(), ATTEMPT, book, attempt);
    }
}
