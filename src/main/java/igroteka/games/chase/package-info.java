/**
 * Games of pursuit. In cat and mouse a retrograde analysis ({@code ChaseTable}) knows the value of every position, and
 * the quarters between the mouse's diagonals ({@code Quarter}) explain those values to the reader.
 */
package igroteka.games.chase;
