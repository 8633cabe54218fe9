package igroteka.book;

import igroteka.text.Names;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;

/** The names of a book's files, as links and folders give them. */
final class FileNames {
    private FileNames() {}

    static boolean isMarkdown(String name) {
        return Names.fold(name).matches(".*\\.(md|markdown)");
    }

    /** The name without its folders and its Markdown ending. */
    static String stem(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replaceFirst("(?i)\\.(md|markdown)$", "");
    }

    /** Undoes the percent escapes that editors put in links; a stray percent sign stands for itself. */
    static String unescape(String link) {
        return URLDecoder.decode(
                link.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
    }
}
