package igroteka.book;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import igroteka.text.Message;
import igroteka.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A YAML value that knows its line. Scalars stay as they were typed, so the guess {@code 0123} is not a number, and
 * aliases are not expanded.
 *
 * @param text a scalar's text; empty for the other kinds
 */
record Yaml(Kind kind, Place place, String text, List<Yaml> items, Map<String, Yaml> entries) {
    private static final YAMLFactory FACTORY = new YAMLFactory();

    /** A line of free text, whose colons, hashes and braces are not YAML's. Quoted text and lists are left alone. */
    private static final Pattern FREE_TEXT =
            Pattern.compile("(?i)^(\\s*(?:- )?(?:title|task|solution|line|position|hints):) +([^\\s\"'|>\\[].*)$");

    private static final Pattern LIST_ITEM = Pattern.compile("^(\\s*-) +([^\\s\"'|>].*)$");

    enum Kind {
        SCALAR,
        SEQUENCE,
        MAPPING
    }

    /** Reads a block whose first line follows the given place. */
    static Yaml parse(String source, Place fence) {
        try (JsonParser parser = FACTORY.createParser(quoteFreeText(source.replace("\t", "  ")))) {
            return parser.nextToken() == null
                    ? new Yaml(Kind.MAPPING, fence, "", List.of(), Map.of())
                    : value(parser, fence, fence);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 0 : Math.max(0, e.getLocation().getLineNr());
            String cause = e.getOriginalMessage()
                    .lines()
                    .filter(part -> !part.startsWith(" "))
                    .collect(Collectors.joining(": "));
            throw fence.down(line).fault(Message.of("book.yaml", cause));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Puts one-line texts in quotes, so that an author can write «Ход белых: найдите мат» as it is. */
    private static String quoteFreeText(String source) {
        String[] lines = source.replaceAll("(?m)^([ \\u00a0]*[\\w-]+:|[ \\u00a0]*-)\\u00a0", "$1 ")
                .split("\n");
        boolean inHints = false;
        for (int i = 0; i < lines.length; i++) {
            lines[i] = Pattern.compile("^[ \\u00a0]+")
                    .matcher(lines[i])
                    .replaceFirst(indent -> " ".repeat(indent.group().length()));
            inHints = Names.fold(lines[i]).strip().matches("(- )?(hints|choices|replies):")
                    || inHints && !lines[i].matches("\\s*(- )?[\\w-]+:( .*)?");
            Matcher free = (inHints ? LIST_ITEM : FREE_TEXT).matcher(lines[i]);
            if (free.matches()) {
                int last = i;
                int column = free.group(1).indexOf(free.group(1).strip())
                        + (!inHints && free.group(1).contains("- ") ? 2 : 0);
                while (last + 1 < lines.length && lines[last + 1].startsWith(" ".repeat(column + 1))) {
                    last++;
                    lines[last] = lines[last].replace("'", "''");
                }
                lines[i] = free.group(1) + " '" + free.group(2).replace("'", "''");
                lines[last] = lines[last].stripTrailing() + "'";
                i = last;
            }
        }
        return String.join("\n", lines);
    }

    private static Yaml value(JsonParser parser, Place fence, Place place) throws IOException {
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Yaml> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser, fence, here(parser, fence)));
            }
            return new Yaml(Kind.SEQUENCE, place, "", items, Map.of());
        }
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Yaml> entries = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String key = Names.fold(parser.currentName()).strip();
                Place keyPlace = here(parser, fence);
                parser.nextToken();
                if (entries.put(key, value(parser, fence, keyPlace)) != null) {
                    throw keyPlace.fault(Message.of("book.key-twice", key));
                }
            }
            return new Yaml(Kind.MAPPING, place, "", List.of(), entries);
        }
        return new Yaml(Kind.SCALAR, place, parser.getText().strip(), List.of(), Map.of());
    }

    private static Place here(JsonParser parser, Place fence) {
        return fence.down(parser.currentTokenLocation().getLineNr());
    }

    /** A scalar's text, or a list's scalars joined by the separator. */
    String joined(String separator) {
        return String.join(separator, texts());
    }

    /** A list's scalars; a lone scalar is a list of one. */
    List<String> texts() {
        if (kind == Kind.MAPPING) {
            throw place.fault(Message.of("book.text-expected"));
        }
        return kind == Kind.SEQUENCE
                ? items.stream().map(item -> item.joined(",")).toList()
                : text.isEmpty() ? List.of() : List.of(text);
    }

    /** A mapping's entries; nothing at all counts as an empty mapping. */
    Map<String, Yaml> mapping() {
        if (kind != Kind.MAPPING && !texts().isEmpty()) {
            throw place.fault(Message.of("book.mapping-expected"));
        }
        return entries;
    }
}
