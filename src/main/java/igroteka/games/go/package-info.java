/**
 * Go. {@code Board} is the mutable board behind the rules and the computer's playouts. After two passes the players
 * mark dead stones, and {@code Count} scores the game. A position with a {@code target} and a {@code region} is a
 * problem, which {@code Fight} decides by searching that region alone.
 */
package igroteka.games.go;
