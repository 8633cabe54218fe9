/**
 * Routes of a chess piece. Attila's knight rides to the king and home again over squares that burn behind it, on the
 * board itself or on its knight's graph laid out flat. In a tour, a knight lands on every square once, or a queen
 * sweeps them all in a few moves.
 */
package igroteka.games.routes;
