package igroteka.games.chess;

import igroteka.engine.Outcome;
import igroteka.engine.geometry.Cell;
import igroteka.picture.Contour;
import igroteka.picture.Point;
import igroteka.picture.Sprite;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tamerlane's chess. The phase has a bit for each king that has used his swap. */
final class Tamerlane implements Twist {
    private static final int FILES = 11;
    private static final int RANKS = 10;

    /** The number of the citadel that White's king makes for; Black's goal is the next cell. */
    private static final int CITADELS = FILES * RANKS;

    /** The letters of the eleven pawns from White's left, and what each becomes. */
    private static final String PAWNS = "PAHIJLOSUVY";

    private static final String PROMOTIONS = "MDCEFMWGTNR";

    /** Whose pawn each is. */
    private static final String MASTERS = "PDCEFKWGTNR";

    static void describe(Variant.Builder variant) {
        List.of(
                        Beasts.ELEPHANT,
                        Beasts.CAMEL,
                        Beasts.RUNNING_GIRAFFE,
                        Beasts.GENERAL,
                        Beasts.VIZIER,
                        Beasts.WAR_ENGINE,
                        Beasts.PICKET,
                        Beasts.PRINCE)
                .forEach(variant::piece);
        for (int file = 1; file < FILES; file++) {
            variant.piece(pawn(PAWNS.charAt(file), variant.kind(MASTERS.charAt(file))));
        }
        Contour wall = Contour.parse(
                "M-.3 0 L-.3 -.36 L-.18 -.36 L-.18 -.24 L-.06 -.24 L-.06 -.36 L.06 -.36 L.06 -.24 L.18 -.24"
                        + " L.18 -.36 L.3 -.36 L.3 0 Z");
        variant.board(new Annexed(
                        new Rectangle(FILES, RANKS),
                        List.of(
                                new Annexed.Annex("z9", new Cell(-1, 8), new Point(-6, -3.5), wall),
                                new Annexed.Annex("l2", new Cell(FILES, 1), new Point(6, 3.5), wall))))
                .array("2/e1c1d1d1c1e/rntgwkfgtnr/yvusoljihap/11/11/11/11/" + PAWNS + "/RNTGFKWGTNR/E1C1D1D1C1E w")
                .run(Variant.SINGLE_STEP)
                .castling(Castling.NEVER)
                .explained(Message.of("boards.tamerlane-men"))
                .twist(new Tamerlane())
                .twist(StalemateWins.OUTRIGHT);
    }

    /** A pawn with a small copy of its master at its shoulder. */
    private static PieceKind pawn(char letter, PieceKind master) {
        PieceKind plain = Pieces.PAWN;
        return new PieceKind(
                letter, plain.russian(), plain.name(), plain.trait(), plain.value(), plain.gaits(), side -> {
                    Sprite body = plain.look().apply(side);
                    Sprite badge = master.look().apply(side);
                    return new Sprite(
                            body.name() + " of " + badge.name(),
                            Stream.concat(
                                            body.shapes().stream()
                                                    .map(shape -> shape.placed(0.85, new Point(-0.14, 0.06))),
                                            badge.shapes().stream()
                                                    .map(shape -> shape.placed(0.5, new Point(0.24, -0.22))))
                                    .toList());
                });
    }

    @Override
    public Message explanation() {
        return Message.of("boards.tamerlane");
    }

    @Override
    public boolean connects(Position position, int from, int to) {
        return to < CITADELS || position.at(from) == Position.man('K', to - CITADELS);
    }

    @Override
    public String promotions(Position position, Move move, String usual) {
        int pawn = PAWNS.indexOf(Character.toUpperCase(position.at(move.from())));
        return usual.isEmpty() || pawn < 0 ? usual : String.valueOf(PROMOTIONS.charAt(pawn));
    }

    /** The swap, which is written as the king's move to his own man. */
    @Override
    public void addMoves(VariantRules rules, Position position, List<Move> moves) {
        int side = position.turn();
        int king = position.men().indexOf(Position.man('K', side));
        if (king >= 0
                && (position.phase() & (1 << side)) == 0
                && (rules.inCheck(position) || moves.stream().noneMatch(move -> rules.safe(position, move)))) {
            position.cells(side).filter(cell -> cell != king).forEach(cell -> moves.add(Move.of(king, cell)));
        }
    }

    @Override
    public void afterMove(VariantRules rules, Position before, Move move, Position.Draft after) {
        if (move.kind() == Move.Kind.PLAIN && before.holds(move.to(), before.turn())) {
            after.men[move.from()] = before.at(move.to());
            after.phase |= 1 << before.turn();
        }
    }

    @Override
    public Optional<Outcome> outcome(VariantRules rules, Position position, boolean stuck) {
        return position.at(CITADELS) == 'K' || position.at(CITADELS + 1) == 'k'
                ? Optional.of(Outcome.draw(Message.of("boards.citadel")))
                : Optional.empty();
    }
}
