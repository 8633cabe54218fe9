package igroteka.games.go;

/** A point or a pass. During the count a point with a stone marks its chain, and a pass accepts the marks. */
record Move(int point) {
    static final Move PASS = new Move(Stones.NOWHERE);

    boolean passes() {
        return point == Stones.NOWHERE;
    }
}
