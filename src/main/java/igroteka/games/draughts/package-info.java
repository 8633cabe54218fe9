/**
 * Draughts of every kind. A {@code Variant} is a board and a set of {@code Switch}es, {@code MoveFinder} lists what
 * they allow, and {@code Endgames} holds the tables that the proofs end in.
 */
package igroteka.games.draughts;
