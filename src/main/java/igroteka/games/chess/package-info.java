/**
 * Chess and all its variants. The orthodox game and Fischer's run on bit boards ({@code OrthodoxRules}, with {@code
 * Problems} for proofs); everything else runs on the general engine ({@code VariantRules}). {@code Chess} gives either
 * one its notation and picture, through the plain {@code Position} that both can describe.
 *
 * <p>To add a variant, call {@code ChessFamily.variant} with what differs from orthodox chess, add the result to
 * {@code ChessFamily.GAMES}, and write the messages {@code chess.title-NAME} and a sentence of rules. A {@code
 * Variant.Builder} takes four kinds of difference:
 *
 * <ul>
 *   <li>A board. {@code Rectangle} is flat, a cylinder or a torus. {@code Hexagons}, {@code Layers} and {@code Annexed} (their games are in {@code BoardVariants}) implement {@code
 *       ChessBoard}, which says what the leap (a, b) and a pawn's step mean there and where a cell is drawn. The
 *       pieces, FEN, notation and picture then work unchanged.
 *   <li>A piece. A {@code PieceKind} is a letter, a look and some {@code Gait}s. A gait is a leap, a ride or any
 *       routes at all ({@code Gait.along}, for bent and reflected paths), which the piece follows up to the first man,
 *       or over him.
 *   <li>The array, the pawn's long step, the promotions and the way to castle.
 *   <li>A {@code Twist}, for any other rule. It overrides a hook or two: {@code connects} for a board that forbids
 *       some moves, {@code afterMove} for rebirth or a second move, {@code veto} and {@code compulsory} for what may
 *       and must be played, {@code addMoves} for drops and passes, {@code outcome} for another end. {@code Giveaway}
 *       is the whole of antichess.
 * </ul>
 *
 * <p>A difference that should combine with others is a {@code Switches.Switch}, an option of {@code chess}, rather
 * than a game. A variant that has no sentence of rules ({@code explained}) is taken for orthodox chess.
 */
package igroteka.games.chess;
