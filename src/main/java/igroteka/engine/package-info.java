/**
 * What a game's rules are. {@link igroteka.engine.Rules} is all that a game must have; every other interface here is
 * an optional ability that lets the solvers and opponents do more with it.
 */
package igroteka.engine;
