package igroteka.ui.kit;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Keys by their place on the keyboard, whatever the layout. */
public final class Keys {
    private static final String RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбю";
    private static final String LATIN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";

    private Keys() {}

    /** In a Russian layout on Linux a letter's key code is undefined, so the letter itself is looked up. */
    public static KeyCode code(KeyEvent event) {
        int place = event.getText().length() == 1
                ? RUSSIAN.indexOf(Character.toLowerCase(event.getText().charAt(0)))
                : -1;
        if (event.getCode() != KeyCode.UNDEFINED || place < 0) {
            return event.getCode();
        }
        char latin = LATIN.charAt(place);
        return latin == '.'
                ? KeyCode.PERIOD
                : Character.isLetter(latin)
                        ? KeyCode.valueOf(String.valueOf(Character.toUpperCase(latin)))
                        : KeyCode.UNDEFINED;
    }

    /** What the same keys would have typed in the Latin layout. Capitals are left, since they name chess men. */
    public static String inLatinLayout(String text) {
        return retyped(text, RUSSIAN, LATIN);
    }

    /** What the same keys would have typed in the Russian layout. */
    public static String inRussianLayout(String text) {
        return retyped(text, LATIN, RUSSIAN);
    }

    private static String retyped(String text, String from, String to) {
        StringBuilder result = new StringBuilder();
        text.chars()
                .forEach(letter ->
                        result.append(from.indexOf(letter) < 0 ? (char) letter : to.charAt(from.indexOf(letter))));
        return result.toString();
    }

    /** Whether this is Ctrl (Cmd on a Mac) with the given key. */
    public static boolean shortcut(KeyEvent event, KeyCode key) {
        return event.isShortcutDown() && code(event) == key;
    }
}
