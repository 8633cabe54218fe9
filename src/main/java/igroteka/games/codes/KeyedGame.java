package igroteka.games.codes;

import igroteka.game.Game;

/** A game whose picks are keys and not places. Its picture dims the keys and shows what is entered, so nothing is marked. */
interface KeyedGame<P, M> extends Game<P, M> {
    @Override
    default boolean marksFirstPicks() {
        return false;
    }

    @Override
    default boolean marksNextPicks() {
        return false;
    }

    @Override
    default boolean marksPicksMade() {
        return false;
    }
}
