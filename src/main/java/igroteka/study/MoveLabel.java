package igroteka.study;

import igroteka.text.Message;

/**
 * One move in the list under a board.
 *
 * @param ply its number, from 1
 * @param depth zero on the main line, one in a side line, and so on
 * @param go puts the board just after this move
 */
public record MoveLabel(int ply, Message name, int depth, boolean current, Runnable go) {}
