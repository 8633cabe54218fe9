/**
 * The untouchable king: a queen mates a lone king while her own king stands still. With two men that move there are
 * only a few thousand positions, so one retrograde analysis answers every question.
 */
package igroteka.games.untouchable;
