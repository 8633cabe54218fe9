/** An author's tools: the analysis of a position, the facts that a chapter may state, and the proof-reader. */
package igroteka.authoring;
