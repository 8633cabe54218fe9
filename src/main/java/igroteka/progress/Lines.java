package igroteka.progress;

import java.util.Optional;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;

/** Events as lines of JSON. It is a class of its own so that a learner with no journal never waits for it to load. */
final class Lines {
    private static final ObjectMapper JSON = new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .setDefaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL));
    private static final ObjectReader EVENTS = JSON.readerFor(Event.class);

    private Lines() {}

    static String write(Event event) {
        try {
            return JSON.writeValueAsString(event);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The event, if the line is whole and this release knows what it means. */
    static Optional<Event> read(String line) {
        try {
            return Optional.ofNullable(EVENTS.<Event>readValue(line)).filter(event -> event.format() == Event.FORMAT);
        } catch (JsonProcessingException tornOrLater) {
            return Optional.empty();
        }
    }

    /** The id of an event of any release. */
    static Optional<String> id(String line) {
        try {
            JsonNode event = JSON.readTree(line);
            return Optional.ofNullable(event.path("id").textValue()).filter(id -> event.path("format").isInt());
        } catch (JsonProcessingException torn) {
            return Optional.empty();
        }
    }
}
