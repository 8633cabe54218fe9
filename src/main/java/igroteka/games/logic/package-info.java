/**
 * Small games that are solved to the end: nim and its disguises, races to a corner, and games of pairing and symmetry.
 * Each extends {@link igroteka.games.logic.TurnGame}, and shows the idea of its solution as an overlay.
 */
package igroteka.games.logic;
