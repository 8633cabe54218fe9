package igroteka.games.renju;

/**
 * What a stone makes along one line, weakest first. It depends only on the five points to either side, and takes no
 * account of fouls: a {@link #THREE} may still prove false.
 */
enum Row {
    /** No five can ever pass through the stone. */
    DEAD(0),
    ONE(1),
    CLOSED_TWO(4),
    TWO(12),
    CLOSED_THREE(14),
    THREE(40),
    FOUR(45),
    /** Two fours in the same line, as in {@code x.xxx.x}. */
    DOUBLE_FOUR(1000),
    OPEN_FOUR(1000),
    FIVE(20_000),
    /** Six or more, for a player who needs exactly five. */
    OVERLINE(0);

    static final int REACH = 5;
    /** A window has a bit for each neighbour that is the player's own, then a bit for each that is closed to them. */
    static final int NEIGHBOURS = 2 * REACH;

    private static final Row[] ALL = values();
    private static final int EXACT = 1 << 2 * NEIGHBOURS;
    /** Ordinals plus one, filled in on demand. Threads that race write the same value. */
    private static final byte[] KNOWN = new byte[2 * EXACT];

    private final int worth;

    Row(int worth) {
        this.worth = worth;
    }

    /** A rough value, by which moves are ordered. */
    int worth() {
        return worth;
    }

    static Row numbered(int ordinal) {
        return ALL[ordinal];
    }

    /** The window of a stone with nothing round it. */
    static int emptyWindow(boolean exactlyFive) {
        return exactlyFive ? EXACT : 0;
    }

    /** The bit of the player's own stone so many steps along the line. */
    static int own(int steps) {
        return 1 << (steps < 0 ? steps + REACH : steps + REACH - 1);
    }

    /** The bit of an enemy stone or the edge so many steps along the line. */
    static int closed(int steps) {
        return own(steps) << NEIGHBOURS;
    }

    static int ordinalOf(int window) {
        int known = KNOWN[window];
        if (known == 0) {
            known = classify(window).ordinal() + 1;
            KNOWN[window] = (byte) known;
        }
        return known - 1;
    }

    private static Row classify(int window) {
        int length = 1 + run(window, 1) + run(window, -1);
        if (length >= 5) {
            return length > 5 && (window & EXACT) != 0 ? OVERLINE : FIVE;
        }
        int fives = 0;
        Row best = DEAD;
        for (int steps = 1 - REACH; steps < REACH; steps++) {
            if (steps != 0 && (window & (own(steps) | closed(steps))) == 0) {
                Row next = ALL[ordinalOf(window | own(steps))];
                fives += next == FIVE ? 1 : 0;
                best = next.oneStoneShort().compareTo(best) > 0 ? next.oneStoneShort() : best;
            }
        }
        if (fives < 2) {
            return best;
        }
        return length == 4 ? OPEN_FOUR : DOUBLE_FOUR;
    }

    private static int run(int window, int way) {
        int length = 0;
        while (length < REACH && (window & own(way * (length + 1))) != 0) {
            length++;
        }
        return length;
    }

    private Row oneStoneShort() {
        return switch (this) {
            case FIVE -> FOUR;
            case OPEN_FOUR -> THREE;
            case FOUR, DOUBLE_FOUR -> CLOSED_THREE;
            case THREE -> TWO;
            case CLOSED_THREE -> CLOSED_TWO;
            case TWO, CLOSED_TWO, ONE -> ONE;
            case DEAD, OVERLINE -> DEAD;
        };
    }
}
