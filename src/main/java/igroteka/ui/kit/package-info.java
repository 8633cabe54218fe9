/** What every screen is built from: the look, common controls, keys, a column that scrolls, and thinking off the window's thread. */
package igroteka.ui.kit;
