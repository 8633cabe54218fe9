package igroteka.games.mills;

import igroteka.engine.geometry.Graph;
import igroteka.game.Fields;
import igroteka.game.Notation;
import igroteka.game.PointRows;
import igroteka.text.BadInput;
import igroteka.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A position is {@code white=a1,d1 black=d2 hand=7,8 turn=black}, with {@code white-spent=a1-d1-g1} for lines that have
 * paid; on a board of cells it may also be given as rows. A move is {@code d2}, {@code a1-a4} or {@code pass}, with
 * {@code :g7} after it for each man taken.
 */
record MenNotation(PlacingRules rules) implements Notation<Men, Move> {
    static final List<String> COLOURS = List.of("white", "black");
    static final String PASS = "pass";

    private static final String SPENT = "-spent";

    @Override
    public String writePosition(Men men) {
        Board board = rules.board;
        StringJoiner text = new StringJoiner(" ");
        for (int player = 0; player < 2; player++) {
            int spent = men.spentBy(player);
            text.add(Fields.write(COLOURS.get(player), board.names(men.of(player))));
            if (spent != 0) {
                text.add(Fields.write(
                        COLOURS.get(player) + SPENT,
                        IntStream.range(0, board.shapeCount())
                                .filter(line -> (spent & (1 << line)) != 0)
                                .mapToObj(line -> String.join("-", board.names(board.shape(line))))
                                .toList()));
            }
        }
        if (men.whiteHand() != rules.impliedHand(men.white()) || men.blackHand() != rules.impliedHand(men.black())) {
            text.add(Fields.write("hand", List.of(men.whiteHand(), men.blackHand())));
        }
        return text.add("turn=" + COLOURS.get(men.mover())).toString();
    }

    @Override
    public Men readPosition(String text) {
        Graph graph = rules.board.graph();
        Fields fields = Fields.parse(listed(text), "white", "black", "hand", "turn", "white-spent", "black-spent");
        long white = graph.mask(fields.cells("white", graph));
        long black = graph.mask(fields.cells("black", graph));
        if ((white & black) != 0) {
            throw new BadInput("mills.shared", rules.board.names(white & black));
        }
        List<Integer> hands = fields.has("hand")
                ? fields.list("hand").stream()
                        .map(count -> Names.number("hand", count, 0, rules.pieces))
                        .toList()
                : List.of(rules.impliedHand(white), rules.impliedHand(black));
        if (hands.size() != 2) {
            throw new BadInput("mills.hand-shape");
        }
        int mover = fields.has("turn") ? fields.oneOf("turn", COLOURS) : hands.get(1) > hands.get(0) ? 1 : 0;
        Men men = new Men(white, black, hands.get(0), hands.get(1), mover, 0);
        if (Math.max(men.force(0), men.force(1)) > rules.pieces) {
            throw new BadInput("mills.too-many", rules.pieces);
        }
        return rules.accepted(men.spending(0, lines(fields, 0)).spending(1, lines(fields, 1)));
    }

    /** The text with its rows, if it begins with rows, turned into lists. */
    private String listed(String text) {
        String rows = text.strip().split("\\s+", 2)[0];
        if (!rules.board.tiled() || !rows.contains("/")) {
            return text;
        }
        PointRows reader = new PointRows(rules.board.graph());
        return Fields.write("white", rules.board.names(reader.read(rows, 'x')))
                + " "
                + Fields.write("black", rules.board.names(reader.read(rows, 'o')))
                + text.strip().substring(rows.length());
    }

    private int lines(Fields fields, int player) {
        int lines = 0;
        for (String line : fields.list(COLOURS.get(player) + SPENT)) {
            int number = rules.board.shapes().indexOf(points(List.of(line.split("-"))));
            if (number < 0) {
                throw new BadInput("mills.no-line", line);
            }
            lines |= 1 << number;
        }
        return lines;
    }

    private long points(List<String> names) {
        Graph graph = rules.board.graph();
        return graph.mask(names.stream().map(graph::cell).toList());
    }

    /** The points from which and to which the man goes. */
    List<String> way(Move move) {
        return Stream.of(move.from(), move.to())
                .flatMap(point -> rules.board.names(point).stream())
                .toList();
    }

    @Override
    public String writeMove(Men men, Move move) {
        StringJoiner text = new StringJoiner(":").add(move.equals(Move.PASS) ? PASS : String.join("-", way(move)));
        rules.board.names(move.taken()).forEach(text::add);
        return text.toString();
    }

    @Override
    public Move readMove(Men men, String text) {
        if (text.equals(PASS)) {
            return Move.PASS;
        }
        List<String> parts = List.of(text.split("[:x×]", -1));
        List<String> way = List.of(parts.get(0).split("-", 2));
        return move(way, parts.subList(1, parts.size()));
    }

    private Move move(List<String> way, List<String> taken) {
        int last = way.size() - 1;
        return new Move(points(way.subList(0, last)), rules.board.point(way.get(last)), points(taken));
    }

    /** The move that some picks spell, once they say where the man goes. */
    Optional<Move> picked(Men men, List<String> picks) {
        int way = men.placing() ? 1 : 2;
        return picks.size() < way
                ? Optional.empty()
                : BadInput.ignoring(() -> move(picks.subList(0, way), picks.subList(way, picks.size())));
    }
}
