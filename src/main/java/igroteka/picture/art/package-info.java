/** Pieces and type that several games and every painter share. */
package igroteka.picture.art;
