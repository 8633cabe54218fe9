package igroteka.engine.guess;

/**
 * The truthful answer that a secret gives. Where it depends on earlier questions, the question carries them.
 *
 * @param <S> a secret
 * @param <Q> a question
 * @param <A> an answer
 */
@FunctionalInterface
public interface Oracle<S, Q, A> {
    A answer(S secret, Q question);
}
