/**
 * Chess jokes, built on {@link igroteka.games.chess.Orthodox}. In a {@code JokeProblem} White first does something that
 * chess forbids (takes a move back, sets down a man that is in the air, turns the board), and ordinary play follows;
 * each {@code Joke} lists only its own tricks. {@code Copycat} and {@code ProofGame} keep the ordinary moves and change
 * what they are for, and {@code JoinedBoards} pushes two games into one.
 */
package igroteka.games.jokes;
