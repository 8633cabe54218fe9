package igroteka.games.logic;

/** So many stones from one heap; heaps are numbered from zero. */
record Take(int heap, int stones) {}
