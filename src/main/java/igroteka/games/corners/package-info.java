/**
 * Races to the opposite side in which nothing is captured: corners and halma, their puzzles for one player, and salta.
 * A {@code Field} knows the steps and the chains of jumps, and a {@code Home} the squares to be filled.
 */
package igroteka.games.corners;
