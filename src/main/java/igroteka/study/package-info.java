/**
 * A diagram in play. A {@link igroteka.study.Session} turns picks and typed moves into positions, verdicts and hints,
 * in the same way for every game and for both the window and the command line.
 */
package igroteka.study;
