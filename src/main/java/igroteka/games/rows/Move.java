package igroteka.games.rows;

/** A sign put in the cell of this number. */
record Move(int cell, Sign sign) {}
