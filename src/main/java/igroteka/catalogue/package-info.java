/** The list of all games. It is the only way from the rest of the program to a game. */
package igroteka.catalogue;
