package igroteka.games.jokes;

import igroteka.text.Language;
import igroteka.text.Message;
import igroteka.text.Translator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lets a reader type a move in the words that a hint uses for it. */
final class Spoken {
    private static final Pattern FILLER = Pattern.compile("[\\s«»–-]");

    private Spoken() {}

    static boolean as(Message label, String typed) {
        return Stream.of(Language.values())
                .anyMatch(language -> bare(new Translator(language).say(label)).equalsIgnoreCase(bare(typed)));
    }

    private static String bare(String text) {
        return FILLER.matcher(text).replaceAll("");
    }
}
