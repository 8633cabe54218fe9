package igroteka.engine.guess;

/** A question with the answer that it got. */
public record Clue<Q, A>(Q question, A answer) {}
