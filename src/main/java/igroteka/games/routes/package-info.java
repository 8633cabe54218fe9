/**
 * Routes of a chess piece. Attila's knight rides to the king and home again over squares that burn behind it, on the
 * board itself or on its knight's graph laid out flat.
 */
package igroteka.games.routes;
