/** Knights of two colours that change places: Guarini's on a 3×3 board, and Loyd's across the Danube. */
package igroteka.games.swaps;
