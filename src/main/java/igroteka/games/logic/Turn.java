package igroteka.games.logic;

/** What is on the table, and which of the two players is to move. */
record Turn<S>(S state, int mover) {}
