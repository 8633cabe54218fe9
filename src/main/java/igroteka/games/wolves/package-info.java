/** Four wolves against a sheep on the dark squares of a chessboard, solved in full. */
package igroteka.games.wolves;
