/** Boards as data: cells, their names, neighbours and rays, sets of cells, and the turns and mirrors of a board. */
package igroteka.engine.geometry;
