/**
 * Renju, gomoku and their relatives: five stones in a row on a board of intersections, with the differences gathered
 * in a {@code Variant}. A {@code Board} knows what a stone would make on every point, and the fouls, the proofs and
 * the computer's play all read it.
 */
package igroteka.games.renju;
