/**
 * Chess for more than two. Pair chess seats four people at the ordinary game; the boards whose rules the book does not
 * give are exhibits, on which a reader picks a square and sees where it leads.
 */
package igroteka.games.company;
