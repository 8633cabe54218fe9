package igroteka.engine;

/** Rules in which the margin of a win matters, as the count of discs does in reversi. */
public interface Scored<P, M> extends Rules<P, M> {
    /** No game ends with a greater lead than this. */
    int greatestLead();
}
