/** The computer as a player, at three levels, for any game. It is the only part of the engine that uses a clock or dice. */
package igroteka.engine.opponent;
