/**
 * What every guessing game shares. An {@link igroteka.engine.guess.Oracle} says how a secret answers a question, and
 * {@link igroteka.engine.guess.Candidates} are the secrets that fit the answers so far: they can be narrowed, split by
 * a question, and asked for the best question or for the answers that contradict each other.
 */
package igroteka.engine.guess;
