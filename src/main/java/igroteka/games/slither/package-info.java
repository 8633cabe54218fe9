/**
 * Slither: two players lengthen one path on a grid of dots, and whoever cannot loses. A maximum matching of the free
 * dots tells who wins; the mirror and the pairing along a guide line are the strategies that a person can follow.
 */
package igroteka.games.slither;
