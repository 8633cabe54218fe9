package igroteka.engine.solve;

/** Where an attempt stands without any search. */
public enum Standing {
    OPEN,
    REACHED,
    MISSED;

    public static Standing of(boolean reached) {
        return reached ? REACHED : MISSED;
    }
}
