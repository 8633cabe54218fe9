/**
 * Noughts and crosses and its relatives. A {@code Board} lists the rows of a flat or cubic field, {@code MarkRules}
 * puts marks on it, and each subclass says what a row is worth: a win, a loss or points.
 */
package igroteka.games.rows;
