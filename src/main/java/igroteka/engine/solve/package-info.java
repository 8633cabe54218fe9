/**
 * The solvers. Each answers one question, whether a side can force an {@link igroteka.engine.solve.Aim}, and the
 * {@link igroteka.engine.solve.Analyst} picks the one that suits the rules. All of them count their work against a
 * {@link igroteka.engine.solve.Budget}.
 */
package igroteka.engine.solve;
