package igroteka.games.swaps;

import igroteka.engine.geometry.Cell;

/** A knight's move. */
record Jump(Cell from, Cell to) {}
