/** Pictures as files, and the colours that every painter shares. Nothing here needs a display. */
package igroteka.export;
