/**
 * Games of unequal sides, in which one hunts and the other gets away: the police car, the landing, the two coins, the
 * French military game, and cows and leopards. Those played on points and lines share a {@code Step} for a move.
 */
package igroteka.games.hunts;
