package igroteka.game;

import igroteka.text.Message;

/** Something that the reader can switch on: attacked squares, a pairing, or a second layout of the same cells. */
public record Overlay(String name, Message label, Kind kind) {
    public enum Kind {
        PLAIN,
        /** It helps to solve, so switching it on counts as a hint. */
        REVEALING,
        /** It sets the scene: it is on at first, and the reader's first touch of the board switches it off. */
        OPENING
    }
}
