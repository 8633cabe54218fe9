package igroteka.export;

import igroteka.picture.Role;
import igroteka.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A set of colours. Its style sheet dresses the window and also gives every {@link Role} of a picture its colour. */
public enum Theme {
    PAPER,
    DARK,
    /** For a weak projector. */
    CONTRAST;

    private static final Pattern COLOUR = Pattern.compile("-([a-z-]+):\\s*#(\\p{XDigit}{6});");
    private static final Map<Theme, Map<String, Integer>> COLOURS = new ConcurrentHashMap<>();

    public URL styleSheet() {
        return Objects.requireNonNull(Theme.class.getResource("/igroteka/themes/" + Names.of(this) + ".css"));
    }

    /** A role's colour as 0xRRGGBB. */
    public int rgb(Role role) {
        return Objects.requireNonNull(
                COLOURS.computeIfAbsent(this, Theme::readColours).get(Names.of(role)), () -> this + " has no " + role);
    }

    private Map<String, Integer> readColours() {
        try (InputStream sheet = styleSheet().openStream()) {
            return COLOUR.matcher(new String(sheet.readAllBytes(), StandardCharsets.UTF_8))
                    .results()
                    .collect(Collectors.toMap(
                            colour -> colour.group(1), colour -> Integer.parseInt(colour.group(2), 16)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
