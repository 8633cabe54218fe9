/** The goals that a diagram can set, and the one {@link igroteka.engine.goal.Judge} of moves made towards them. */
package igroteka.engine.goal;
