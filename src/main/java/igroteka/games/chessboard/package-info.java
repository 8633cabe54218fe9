/**
 * Puzzles about the chessboard itself, with no men on it: the grains of wheat, cutting it into four equal parts, two
 * dissections whose pieces slide, and covering it with dominoes.
 */
package igroteka.games.chessboard;
