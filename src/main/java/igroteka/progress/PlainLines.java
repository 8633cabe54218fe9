package igroteka.progress;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Reads the plain JSON that this program writes: no spaces, escapes, fractions or nulls. A journal is read once, at
 * start-up, when a general parser is still cold and takes twice as long. Any other line is left to that parser.
 */
final class PlainLines {
    private static final int WORDS_KEPT = 1 << 12;
    private static final int LONGEST_NUMBER = 18;
    private static final int DEEPEST = 8;

    /** Stands for whatever is not plain. */
    private static final Object OTHER = new Object();

    private final byte[] text;

    /** Words that were met lately, by their hashes, with where each stands in the text. */
    private final String[] words = new String[WORDS_KEPT];

    private final int[] starts = new int[WORDS_KEPT];
    private final int[] ends = new int[WORDS_KEPT];
    private int at;

    PlainLines(byte[] text) {
        this.text = text;
    }

    /** The object that fills the line starting here, if it is plain. */
    Optional<Members> read(int from) {
        at = from;
        return value(0) instanceof Members members && (at == text.length || text[at] == '\n')
                ? Optional.of(members)
                : Optional.empty();
    }

    /** Where the line that was read last ends. */
    int end() {
        return at;
    }

    private boolean take(char expected) {
        boolean there = at < text.length && text[at] == expected;
        at += there ? 1 : 0;
        return there;
    }

    private Object value(int depth) {
        if (take('"')) {
            return word();
        }
        if (depth < DEEPEST && take('{')) {
            return sequence('}', depth + 1);
        }
        if (depth < DEEPEST && take('[')) {
            return sequence(']', depth + 1);
        }
        if (take('t')) {
            return take('r') && take('u') && take('e') ? Boolean.TRUE : OTHER;
        }
        if (take('f')) {
            return take('a') && take('l') && take('s') && take('e') ? Boolean.FALSE : OTHER;
        }
        return number();
    }

    /** An object's keys and values by turns, or an array's items. */
    private Object sequence(char closing, int depth) {
        List<Object> parts = new ArrayList<>(closing == '}' ? 20 : 10);
        boolean closed = take(closing);
        while (!closed) {
            Object part = value(depth);
            boolean key = closing == '}' && parts.size() % 2 == 0;
            parts.add(part);
            closed = !key && take(closing);
            if (part == OTHER || key && !(part instanceof String) || !closed && !take(key ? ':' : ',')) {
                return OTHER;
            }
        }
        return closing == '}' ? new Members(parts) : parts;
    }

    private Object number() {
        int from = at;
        long number = 0;
        while (at < text.length && text[at] >= '0' && text[at] <= '9') {
            number = 10 * number + text[at++] - '0';
        }
        if (at == from || text[from] == '0' && at > from + 1 || at - from > LONGEST_NUMBER) {
            return OTHER;
        }
        return number > Integer.MAX_VALUE ? (Object) number : (Object) (int) number;
    }

    private Object word() {
        int from = at;
        int to = from;
        int hash = 0;
        while (to < text.length && text[to] != '"' && text[to] != '\\' && text[to] != '\n') {
            hash = 31 * hash + text[to++];
        }
        at = to;
        if (!take('"')) {
            return OTHER;
        }
        int slot = hash & WORDS_KEPT - 1;
        if (words[slot] == null || !Arrays.equals(text, from, to, text, starts[slot], ends[slot])) {
            words[slot] = new String(text, from, to - from, StandardCharsets.UTF_8);
            starts[slot] = from;
            ends[slot] = to;
        }
        return words[slot];
    }
}
