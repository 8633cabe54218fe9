/**
 * Reversi and Othello. A set of squares is a {@code long} with a1, the top left corner, in its lowest bit; {@code
 * Squares} finds moves and flips in such sets, and {@code Endgame} searches the last moves exactly.
 */
package igroteka.games.reversi;
