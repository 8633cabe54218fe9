package igroteka.games.swaps;

import igroteka.engine.geometry.Bits;

/** The squares of the white knights and of the black ones. */
record Knights(Bits white, Bits black) {
    Bits all() {
        return white.or(black);
    }

    Knights moved(int from, int to) {
        return white.has(from)
                ? new Knights(white.without(from).with(to), black)
                : new Knights(white, black.without(from).with(to));
    }
}
