/**
 * Bulls and cows, and Mastermind: one game in two looks. {@code Codes} are the secrets that the options allow and
 * {@code Notes} are the answers so far. The reader guesses against the worst answers ({@code Deduction}, solved by
 * {@code Planner}) or against a real secret ({@code Contest}), answers the computer ({@code Interview}), or studies how
 * a question splits the secrets ({@code SplitTable}).
 */
package igroteka.games.codes;
