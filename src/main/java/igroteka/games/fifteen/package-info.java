/** The fifteen puzzle and its smaller kin. Parity says whether {@code Tiles} can be ordered, and {@code Slider} how. */
package igroteka.games.fifteen;
