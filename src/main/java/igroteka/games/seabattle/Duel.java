package igroteka.games.seabattle;

/**
 * A battle of two fleets. The players place their ships one after the other, and then shoot.
 *
 * @param seed what the next fleet placed at random comes from
 */
record Duel(Waters first, Waters second, int mover, long seed) {
    Waters of(int player) {
        return player == 0 ? first : second;
    }

    Waters own() {
        return of(mover);
    }

    Waters enemy() {
        return of(1 - mover);
    }

    boolean placing() {
        return !own().ready();
    }

    Duel with(int player, Waters waters) {
        return new Duel(player == 0 ? waters : first, player == 0 ? second : waters, mover, seed);
    }

    Duel passed() {
        return new Duel(first, second, 1 - mover, seed);
    }

    Duel seeded(long next) {
        return new Duel(first, second, mover, next);
    }
}
