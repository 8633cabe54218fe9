package igroteka.progress;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.UUID;

/**
 * One line of a journal.
 *
 * @param id unique, so that two journals merge as sets
 * @param time in UTC, as ISO 8601
 * @param order the time in milliseconds, or more if the writer had seen a later event: a school's clock may be years slow
 */
public record Event(int format, String id, String time, long order, String book, Entry entry) {
    public static final int FORMAT = 1;

    static final Comparator<Event> ORDER =
            Comparator.comparingLong(Event::order).thenComparing(Event::id);

    /** A new event that comes after the given order. */
    static Event of(Instant now, long after, String book, Entry entry) {
        return new Event(
                FORMAT,
                UUID.randomUUID().toString(),
                now.truncatedTo(ChronoUnit.SECONDS).toString(),
                Math.max(now.toEpochMilli(), after + 1),
                book,
                entry);
    }

    /** The time, or the order's if that cannot be read. */
    public Instant instant() {
        return instant(time, order);
    }

    static Instant instant(String time, long order) {
        try {
            return Instant.parse(time);
        } catch (DateTimeParseException edited) {
            return Instant.ofEpochMilli(order);
        }
    }
}
