/**
 * A drawing as plain values. A game draws a {@link igroteka.picture.Picture} with a {@link igroteka.picture.Sketch},
 * and the window, SVG and PDF each paint it on their own {@link igroteka.picture.Surface}. One unit is about one
 * cell, y grows downwards, and colours are {@link igroteka.picture.Role}s that a theme fills in.
 */
package igroteka.picture;
