package igroteka.engine;

/** The rules of a puzzle, in which one player makes every move. */
public interface Solo<P, M> extends Rules<P, M> {
    @Override
    default int players() {
        return 1;
    }

    @Override
    default int mover(P position) {
        return 0;
    }
}
