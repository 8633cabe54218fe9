/**
 * Games drawn freehand: maps and sprouts. Their moves are too many to list, so each builds a move from picks and has an opponent of its own.
 */
package igroteka.games.pencil;
