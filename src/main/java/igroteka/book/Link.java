package igroteka.book;

import igroteka.text.Names;

/** Where a link in a chapter leads. */
public sealed interface Link {
    /** {@code fact:ID/NAME}: a number that the engine recomputes. */
    record ToFact(String diagram, String fact) implements Link {}

    /** {@code line:ID/PLY}: a diagram at a move of its line. */
    record ToLine(String diagram, String ply) implements Link {}

    /** {@code 03-sea-battle.md#anchor}: a chapter and, unless the anchor is empty, a heading or a diagram in it. */
    record ToText(String chapter, String anchor) implements Link {}

    record ToWeb(String address) implements Link {}

    static Link to(Diagram diagram) {
        return new ToText(diagram.chapter(), diagram.id());
    }

    /** Reads a link's destination, as written in the given chapter. */
    static Link parse(String destination, String chapter) {
        String[] parts = destination.split(":", 2);
        String scheme = parts.length == 2 ? Names.fold(parts[0]) : "";
        if (scheme.equals("fact") || scheme.equals("line")) {
            int slash = parts[1].lastIndexOf('/');
            String diagram = slash < 0 ? parts[1] : parts[1].substring(0, slash);
            String last = slash < 0 ? "" : parts[1].substring(slash + 1);
            return scheme.equals("fact") ? new ToFact(diagram, last) : new ToLine(diagram, last);
        }
        if (scheme.equals("http") || scheme.equals("https")) {
            return new ToWeb(destination);
        }
        String[] address = FileNames.unescape(destination).split("#", 2);
        return new ToText(
                address[0].isEmpty() ? chapter : FileNames.stem(address[0]), address.length == 2 ? address[1] : "");
    }
}
