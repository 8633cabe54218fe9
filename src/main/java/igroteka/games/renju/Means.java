package igroteka.games.renju;

/** The moves that an attacker may use. Every win that is found is real; only with {@link #ANY} is a failure final. */
enum Means {
    FOURS(Rows.ANY_FOUR),
    THREES(Rows.atLeast(Row.THREE)),
    /** Quiet moves too, if they threaten a win by fours. */
    THREATS(Rows.atLeast(Row.TWO)),
    ANY(Rows.ANY);

    private final long rows;

    Means(long rows) {
        this.rows = rows;
    }

    /** The mask of the rows that such a move makes. */
    long rows() {
        return rows;
    }

    /** The means by which a move must threaten to win, should the defender ignore it. */
    Means threat() {
        return this == ANY ? ANY : FOURS;
    }
}
