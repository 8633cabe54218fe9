/** A live board for any game: painting and animating a picture, turning clicks and keys into picks, and the controls round it. */
package igroteka.ui.board;
