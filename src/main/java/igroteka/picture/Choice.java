package igroteka.picture;

import igroteka.text.Message;

/** A pick that has no place on the board, and is shown as a button whenever the game offers it. */
public record Choice(String pick, Message label) {
    /** The pick made by dragging a piece off the board. */
    public static final String AWAY = "away";
}
