/**
 * Games in which men are first placed and then moved, so as to make rows. {@code PlacingRules} is what they share. In
 * {@code SlidingRules} a row wins, and small boards are solved by {@code SlidingTable}; in {@code MillRules} and
 * {@code BolotuduRules} a row takes an enemy man. One notation and one picture serve them all.
 */
package igroteka.games.mills;
