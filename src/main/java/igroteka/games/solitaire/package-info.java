/**
 * The games of the 33-hole {@code Cross}: peg solitaire, which {@code Beam} solves and {@code Colouring} explains, a
 * race to the opposite arm, and a contest for the most pegs.
 */
package igroteka.games.solitaire;
