package igroteka.games.go;

import igroteka.engine.geometry.Bits;

/** A fight for the stone on {@code target}, which belongs to {@code defender}. Both sides play only in the region. */
record Problem(int target, int defender, Bits region) {}
