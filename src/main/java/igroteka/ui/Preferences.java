package igroteka.ui;

import igroteka.book.Book;
import igroteka.book.TextFile;
import igroteka.export.Theme;
import igroteka.text.BadInput;
import igroteka.text.Language;
import igroteka.text.Names;
import igroteka.ui.kit.Look;
import igroteka.ui.reader.Spot;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;

/** A learner's look and their place in each book, kept between runs. What cannot be read falls back to the usual. */
final class Preferences {
    private final Properties values = new Properties();

    Preferences(Path file) {
        BadInput.ignoring(() -> TextFile.read(file)).ifPresent(text -> {
            try {
                values.load(new StringReader(text));
            } catch (IOException | IllegalArgumentException damaged) {
                values.clear();
            }
        });
    }

    private <T> Optional<T> read(String key, Function<String, T> reader) {
        return BadInput.ignoring(() -> reader.apply(values.getProperty(key, "")));
    }

    Optional<Language> language() {
        return read("language", text -> Names.constant(Language.class, text, "game.no-value"));
    }

    Look look(Language language) {
        return new Look(
                read("theme", text -> Names.constant(Theme.class, text, "game.no-value"))
                        .orElse(Theme.PAPER),
                language,
                read("zoom", text -> Names.number("zoom", text, 1, 1000))
                        .filter(Look.ZOOMS::contains)
                        .orElse(100));
    }

    Optional<Spot> spot(Book book) {
        return read("chapter." + book.id(), book::chapter)
                .map(chapter -> new Spot(
                        chapter.id(),
                        read(
                                        "block." + book.id(),
                                        text -> Names.number(
                                                "block",
                                                text,
                                                0,
                                                chapter.blocks().size()))
                                .orElse(0)));
    }

    /** Returns what the file should now hold, unless nothing has changed. */
    Optional<byte[]> update(Look look, Book book, Spot spot) {
        Map<String, String> now = Map.of(
                "language",
                look.language().code(),
                "theme",
                Names.of(look.theme()),
                "zoom",
                String.valueOf(look.zoom()),
                "chapter." + book.id(),
                spot.chapter(),
                "block." + book.id(),
                String.valueOf(spot.block()));
        if (!values.entrySet().containsAll(now.entrySet())) {
            values.putAll(now);
            StringWriter text = new StringWriter();
            try {
                values.store(text, null);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return Optional.of(text.toString().getBytes(StandardCharsets.UTF_8));
        }
        return Optional.empty();
    }
}
