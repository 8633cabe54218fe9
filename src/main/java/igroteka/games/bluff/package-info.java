/**
 * Games of secretly chosen numbers. The players choose in turn, each choice stays hidden until the round ends, and the computer plays a mixed strategy.
 */
package igroteka.games.bluff;
