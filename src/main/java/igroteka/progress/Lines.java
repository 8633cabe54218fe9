package igroteka.progress;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Optional;

/** Events as lines of JSON. It is a class of its own so that opening a journal never waits for it to load. */
final class Lines {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private Lines() {}

    static String write(Event event) {
        try {
            return JSON.writeValueAsString(event);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The id of an event of any release. */
    static Optional<String> id(String line) {
        try {
            JsonNode event = JSON.readTree(line);
            return Optional.ofNullable(event.path("id").textValue())
                    .filter(id -> event.path("format").isInt());
        } catch (JsonProcessingException torn) {
            return Optional.empty();
        }
    }
}
