package igroteka.progress;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A JSON object. A member that is missing or of another kind is an {@link IllegalArgumentException}. */
record Members(List<Object> keysAndValues) {
    /** An object has a handful of members, which are sooner walked than hashed. */
    <T> T get(String key, Class<T> kind) {
        for (int index = keysAndValues.size() - 2; index >= 0; index -= 2) {
            if (key.equals(keysAndValues.get(index))) {
                return as(keysAndValues.get(index + 1), kind);
            }
        }
        throw new IllegalArgumentException(key);
    }

    String text(String key) {
        return get(key, String.class);
    }

    int number(String key) {
        return get(key, Number.class).intValue();
    }

    boolean flag(String key) {
        return get(key, Boolean.class);
    }

    Members part(String key) {
        return get(key, Members.class);
    }

    <T> List<T> list(String key, Class<T> kind) {
        List<?> items = get(key, List.class);
        List<T> typed = new ArrayList<>(items.size());
        for (int index = 0; index < items.size(); index++) {
            typed.add(as(items.get(index), kind));
        }
        return Collections.unmodifiableList(typed);
    }

    Map<String, String> texts() {
        Map<String, String> texts = new HashMap<>();
        for (int index = 0; index < keysAndValues.size(); index += 2) {
            texts.put((String) keysAndValues.get(index), as(keysAndValues.get(index + 1), String.class));
        }
        return Collections.unmodifiableMap(texts);
    }

    private static <T> T as(Object value, Class<T> kind) {
        if (!kind.isInstance(value)) {
            throw new IllegalArgumentException(kind.getName());
        }
        return kind.cast(value);
    }
}
