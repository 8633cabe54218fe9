/**
 * Small games that have no relatives in the book: hip, Black's path, Focus, the guessing game of packing for a trip,
 * and a joke about numbers. Each is one class that holds its rules, its notation and its picture.
 */
package igroteka.games.tabletop;
