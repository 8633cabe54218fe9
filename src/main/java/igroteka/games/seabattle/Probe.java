package igroteka.games.seabattle;

import igroteka.engine.geometry.Bits;

/** A shot as a question to a layout. Whether it wounds or sinks depends on the squares that were hit before it. */
record Probe(int square, Bits hitBefore) {}
