/**
 * Oua, a sowing game on two rows of pits: its rules, and the wooden board on which it is played.
 */
package igroteka.games.oua;
