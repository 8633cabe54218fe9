package igroteka.games.chess;

import igroteka.picture.art.ChessMan;
import igroteka.text.BadInput;
import igroteka.text.Names;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pieces that every variant knows by their letters, and the descriptions by which an author adds more. */
final class Pieces {
    static final PieceKind KING = orthodox('K', "Кр", ChessMan.KING, 0, Gait.leap(0, 1), Gait.leap(1, 1))
            .as(PieceKind.Trait.ROYAL);
    static final PieceKind QUEEN = orthodox('Q', "Ф", ChessMan.QUEEN, 900, Gait.ride(0, 1), Gait.ride(1, 1));
    static final PieceKind ROOK = orthodox('R', "Л", ChessMan.ROOK, 500, Gait.ride(0, 1));
    static final PieceKind BISHOP = orthodox('B', "С", ChessMan.BISHOP, 325, Gait.ride(1, 1));
    static final PieceKind KNIGHT = orthodox('N', "К", ChessMan.KNIGHT, 310, Gait.leap(1, 2));
    static final PieceKind PAWN = orthodox(
                    'P',
                    "п",
                    ChessMan.PAWN,
                    100,
                    Gait.march((board, side) -> List.of(board.forward(side))),
                    Gait.repeating(ChessBoard::forwardDiagonals, 1).only(Gait.Purpose.CAPTURE))
            .as(PieceKind.Trait.PAWN);
    static final PieceKind BEROLINA = PAWN.moving(List.of(
            Gait.march(ChessBoard::forwardDiagonals),
            Gait.repeating((board, side) -> List.of(board.forward(side)), 1).only(Gait.Purpose.CAPTURE)));

    static final List<PieceKind> STANDARD = List.of(
            KING,
            QUEEN,
            ROOK,
            BISHOP,
            KNIGHT,
            PAWN,
            mounted('A', "А", "archbishop", BISHOP, ChessMan.BISHOP),
            mounted('C', "Кц", "chancellor", ROOK, ChessMan.ROOK),
            mounted('M', "М", "maharajah", QUEEN, ChessMan.QUEEN),
            new PieceKind(
                    'G',
                    "Св",
                    "grasshopper",
                    PieceKind.Trait.PLAIN,
                    200,
                    QUEEN.gaits().stream().map(gait -> gait.by(Gait.Manner.HOP)).toList(),
                    side -> ChessMan.QUEEN.inverted(side == Position.WHITE)),
            new PieceKind(
                    'H',
                    "В",
                    "nightrider",
                    PieceKind.Trait.PLAIN,
                    500,
                    List.of(Gait.ride(1, 2)),
                    side -> ChessMan.KNIGHT.inverted(side == Position.WHITE)));

    private static final Pattern DECLARATION = Pattern.compile("([A-Z])[:=](.+)");
    private static final Pattern TERM = Pattern.compile("((?:[a-z]+-)*)(?:([A-Z])|(leap|ride)\\((\\d),(\\d)\\))");

    private Pieces() {}

    private static PieceKind orthodox(char letter, String russian, ChessMan art, int value, Gait... gaits) {
        return new PieceKind(
                letter,
                russian,
                Names.of(art),
                PieceKind.Trait.PLAIN,
                value,
                List.of(gaits),
                side -> art.of(side == Position.WHITE));
    }

    private static PieceKind mounted(char letter, String russian, String name, PieceKind rider, ChessMan art) {
        return new PieceKind(
                letter,
                russian,
                name,
                PieceKind.Trait.PLAIN,
                rider.value() + 400,
                Stream.concat(rider.gaits().stream(), KNIGHT.gaits().stream()).toList(),
                side -> art.with(ChessMan.KNIGHT, side == Position.WHITE));
    }

    /** Reads {@code Z:leap(2,3)} or {@code X:R+capture-N}. A new K is still a king, and a new P still a pawn. */
    static PieceKind declare(String text, Variant.Builder variant) {
        Matcher declaration = DECLARATION.matcher(text.replaceAll("\\s", ""));
        if (!declaration.matches()) {
            throw new BadInput("chess.bad-piece", text);
        }
        char letter = declaration.group(1).charAt(0);
        List<Gait> gaits = Stream.of(declaration.group(2).split("\\+", -1))
                .flatMap(term -> term(term, variant).stream())
                .toList();
        if (letter == 'K' || letter == 'P') {
            return variant.kind(letter).moving(gaits);
        }
        boolean rides = text.contains("ride") || declaration.group(2).matches(".*[QRB].*");
        ChessMan art = rides ? ChessMan.ROOK : ChessMan.KNIGHT;
        return new PieceKind(
                letter,
                String.valueOf(letter),
                PieceKind.DECLARED,
                PieceKind.Trait.PLAIN,
                gaits.size() * (rides ? 400 : 250),
                gaits,
                side -> art.badged(letter, side == Position.WHITE));
    }

    private static List<Gait> term(String text, Variant.Builder variant) {
        Matcher term = TERM.matcher(text);
        if (!term.matches() || text.endsWith("(0,0)")) {
            throw new BadInput("chess.bad-piece", text);
        }
        List<Gait> gaits;
        if (term.group(2) != null) {
            gaits = variant.kind(term.group(2).charAt(0)).gaits();
        } else {
            int a = Integer.parseInt(term.group(4));
            int b = Integer.parseInt(term.group(5));
            gaits = List.of(term.group(3).equals("leap") ? Gait.leap(a, b) : Gait.ride(a, b));
        }
        for (String word : term.group(1).split("-", -1)) {
            gaits = gaits.stream().map(gait -> modified(gait, word)).toList();
        }
        return gaits;
    }

    private static Gait modified(Gait gait, String word) {
        return switch (word) {
            case "" -> gait;
            case "quiet" -> gait.only(Gait.Purpose.QUIET);
            case "capture" -> gait.only(Gait.Purpose.CAPTURE);
            case "forward" -> gait.heading(1);
            case "sideways" -> gait.heading(0);
            case "backward" -> gait.heading(-1);
            case "hop" -> gait.by(Gait.Manner.HOP);
            case "vault" -> gait.by(Gait.Manner.VAULT);
            case "xray" -> gait.by(Gait.Manner.XRAY);
            default -> throw new BadInput("chess.bad-piece", word);
        };
    }
}
