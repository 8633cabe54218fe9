package igroteka.games.jokes;

import igroteka.games.chess.Bitboards;

/** A position of a joke problem. */
record Scene(Bitboards board, Phase phase) {
    enum Phase {
        /** The diagram as it is set: only a trick can be played. */
        SHOWN,
        /** White may make an ordinary move, or castle without a rook. */
        ODDS,
        /** Ordinary chess. */
        PLAY
    }
}
