/**
 * Placing pieces of one kind: n peaceful queens on an n×n board, the most pieces that do not attack each other, and the
 * fewest that attack every empty square.
 */
package igroteka.games.queens;
