/**
 * Words in no particular language. The whole program speaks in {@link igroteka.text.Message}s, and only the window,
 * the command line and the exporters turn them into Russian or English.
 */
package igroteka.text;
