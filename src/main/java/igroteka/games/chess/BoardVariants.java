package igroteka.games.chess;

import igroteka.game.GameType;
import igroteka.game.Option;
import igroteka.text.Message;
import java.util.List;
import java.util.Locale;

/** The games on large boards and on boards of other shapes. */
public final class BoardVariants {
    /** How many cells lie ahead of any pawn that stands on a home cell in Gliński's game. */
    private static final int GLINSKI_HOME = 6;

    /** The first move of a pawn on each file in Shafran's game. */
    private static final List<Integer> SHAFRAN_RUNS = List.of(1, 2, 2, 3, 3, 3, 2, 2, 1);

    public static final List<GameType> GAMES = List.of(
            ChessFamily.variant("double-chess", BoardVariants::doubled),
            ChessFamily.variant("grant-acedrex", Acedrex::describe),
            ChessFamily.variant("tamerlane", Tamerlane::describe),
            ChessFamily.variant("parallel-chess", BoardVariants::parallel),
            ChessFamily.variant("projective-chess", Projective::describe),
            ChessFamily.variant("space-chess", BoardVariants::space),
            ChessFamily.variant("glinski", BoardVariants::glinski),
            ChessFamily.variant("shafran", BoardVariants::shafran),
            new GameType("space-tour", Message.of("boards.tour-title"), List.of(), rules -> new SpaceTour(cube())),
            new GameType(
                    "cylinder-queens",
                    Message.of("boards.queens-title"),
                    List.of(Option.size("8", Option.range(4, 8))),
                    rules -> new CylinderQueens(rules.side("size", 4, 8))));

    private BoardVariants() {}

    private static void doubled(Variant.Builder variant) {
        String army = "rnbqkbnr".repeat(2);
        String pawns = "p".repeat(army.length());
        variant.rectangle(army.length(), 12)
                .array(army + "/" + pawns + "/" + "16/".repeat(8) + (pawns + "/" + army).toUpperCase(Locale.ROOT)
                        + " w AHIPahip")
                .run((board, cell, side) -> board.rank(cell, side) == 1 ? 4 : 1)
                .castling(Castling.alongRank((king, rook) -> king.column() + (rook.column() > king.column() ? 2 : -2)))
                .explained(Message.of("boards.double"));
    }

    private static void parallel(Variant.Builder variant) {
        Layers.cornerwise(variant)
                .board(new Layers(8, 2, layer -> "(" + layer + ")"))
                .array("8/".repeat(8) + Variant.USUAL_ARRAY)
                .explained(Message.of("boards.parallel"));
    }

    private static Layers cube() {
        return new Layers(4, 4, String::valueOf);
    }

    private static void space(Variant.Builder variant) {
        Layers.cornerwise(variant)
                .board(cube())
                .array("white=Ka11,Qb11,Ra21,Bb21,Na12 black=Kd44,Qc44,Rd34,Bc34,Nd43")
                .run(Variant.SINGLE_STEP)
                .castling(Castling.NEVER)
                .explained(Message.of("boards.space"));
    }

    private static void glinski(Variant.Builder variant) {
        variant.board(Hexagons.glinski())
                .array("white=Kg1,Qe1,Rc1,Ri1,Nd1,Nh1,Bf1,Bf2,Bf3,b1,c2,d3,e4,f5,g4,h3,i2,k1"
                        + " black=Kg10,Qe10,Rc8,Ri8,Nd9,Nh9,Bf9,Bf10,Bf11,b7,c7,d7,e7,f7,g7,h7,i7,k7")
                .run((board, cell, side) -> board.rank(cell, 1 - side) == GLINSKI_HOME ? 2 : 1)
                .castling(Castling.NEVER)
                .explained(Message.of("boards.hexagons"))
                .explained(Message.of("boards.glinski"))
                .twist(StalemateWins.THREE_QUARTERS);
    }

    private static void shafran(Variant.Builder variant) {
        Hexagons hexagons = Hexagons.shafran();
        variant.board(hexagons)
                .array("white=Ra1,Nb1,Bc1,Qd1,Ke1,Bf2,Ng3,Bh4,Ri5,a2,b2,c2,d2,e2,f3,g4,h5,i6"
                        + " black=Ra6,Bb7,Nc8,Bd9,Ke10,Qf10,Bg10,Nh10,Ri10,a5,b6,c7,d8,e9,f9,g9,h9,i9")
                .run((board, cell, side) -> board.rank(cell, side) == 1 ? SHAFRAN_RUNS.get(cell.column()) : 1)
                .castling(Castling.NEVER)
                .explained(Message.of("boards.hexagons"))
                .explained(Message.of("boards.shafran"))
                .twist(new ShafranCastling(hexagons));
    }
}
