package igroteka.games.go;

import igroteka.engine.geometry.Bits;

/** The territory and prisoners of both sides, once the stones marked as dead are taken off. */
record Count(Bits blackTerritory, Bits whiteTerritory, Stones.Prisoners prisoners) {
    static Count of(Lattice lattice, Stones stones) {
        Stones alive =
                Stones.of(stones.black().minus(stones.dead()), stones.white().minus(stones.dead()), stones.turn());
        Bits inSeki = inSeki(lattice, alive);
        Bits black = Bits.EMPTY;
        Bits white = Bits.EMPTY;
        for (Bits area : lattice.parts(lattice.empty(alive))) {
            Bits wall = lattice.border(area);
            if (!wall.isEmpty() && !wall.meets(inSeki)) {
                black = alive.black().hasAll(wall) ? black.or(area) : black;
                white = alive.white().hasAll(wall) ? white.or(area) : white;
            }
        }
        return new Count(
                black,
                white,
                stones.prisoners()
                        .plus(Stones.BLACK, stones.white().and(stones.dead()).size())
                        .plus(Stones.WHITE, stones.black().and(stones.dead()).size()));
    }

    /** Chains that share a liberty which neither side can fill without putting its chain in atari. */
    private static Bits inSeki(Lattice lattice, Stones alive) {
        Board board = new Board(lattice, alive);
        Bits shared = Bits.of(lattice.empty(alive).stream()
                .filter(point -> board.selfAtari(point, Stones.BLACK) > 1 && board.selfAtari(point, Stones.WHITE) > 1));
        return lattice.chains(alive).stream()
                .filter(lattice.border(shared)::meets)
                .reduce(Bits.EMPTY, Bits::or);
    }

    Bits territory(int colour) {
        return colour == Stones.BLACK ? blackTerritory : whiteTerritory;
    }

    /** Without komi. */
    int points(int colour) {
        return territory(colour).size() + prisoners.by(colour);
    }
}
