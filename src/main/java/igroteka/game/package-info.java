/**
 * The contract that joins a game's rules, notation and picture. Everything above this package works with
 * {@link igroteka.game.Game} and knows no game by name.
 */
package igroteka.game;
