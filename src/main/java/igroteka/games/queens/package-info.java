/** Peaceful queens: n of them on an n×n board, none attacking another. */
package igroteka.games.queens;
