package igroteka.text;

import java.util.Locale;

/** The languages of the interface. */
public enum Language {
    RU,
    EN;

    /** Russian in a Russian locale, English in any other. */
    public static Language of(Locale locale) {
        return locale.getLanguage().equals("ru") ? RU : EN;
    }

    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Which plural form a number takes: «ход, хода, ходов» in Russian, "move, moves" in English. */
    int pluralForm(long number) {
        long count = Math.abs(number);
        if (this == EN) {
            return count == 1 ? 0 : 1;
        }
        if (count % 100 >= 11 && count % 100 <= 14) {
            return 2;
        }
        return count % 10 == 1 ? 0 : count % 10 >= 2 && count % 10 <= 4 ? 1 : 2;
    }
}
