package igroteka.games.jokes;

import igroteka.engine.Conditioned;
import igroteka.engine.Listed;
import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.engine.Solo;
import igroteka.game.Game;
import igroteka.game.View;
import igroteka.games.chess.Bitboards;
import igroteka.games.chess.ChessFamily;
import igroteka.games.chess.Orthodox;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Shape;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two boards are pushed together into one of sixteen files, so that each black king is mated across the seam. */
final class JoinedBoards
        implements Game<JoinedBoards.Pair, JoinedBoards.Push>,
                Listed<JoinedBoards.Pair, JoinedBoards.Push>,
                Solo<JoinedBoards.Pair, JoinedBoards.Push> {
    private static final double GAP = 1.2;
    private static final String JOINED = " + ";
    private static final String APART = " | ";

    record Pair(Bitboards left, Bitboards right, boolean joined) {}

    enum Push {
        JOIN,
        SWAP
    }

    private final Orthodox chess = new Orthodox();
    private final Game<?, ?> wide = ChessFamily.GAMES.stream()
            .filter(type -> type.name().equals("chess"))
            .findFirst()
            .orElseThrow()
            .create(Map.of("size", "16x8"));

    @Override
    public Rules<Pair, Push> rules() {
        return this;
    }

    @Override
    public Pair start() {
        return readPosition("6rk/6pp/8/8/8/8/6N1/6K1 | 1K6/1N6/8/8/8/8/pp6/kr6");
    }

    @Override
    public boolean repeats() {
        return true;
    }

    /** Each king is judged without the other, or any two checks at once would pass for mate. */
    @Override
    public Optional<Outcome> outcome(Pair pair) {
        if (!pair.joined()) {
            return Optional.empty();
        }
        String left = chess.placing(pair.left());
        String right = chess.placing(pair.right());
        boolean both = mated(wide, left, right.replace('k', Orthodox.EMPTY))
                && mated(wide, left.replace('k', Orthodox.EMPTY), right);
        return Optional.of(
                both ? Outcome.solved(Message.of("jokes.both-mated")) : Outcome.failed(Message.of("jokes.not-mated")));
    }

    private static <P, M> boolean mated(Game<P, M> game, String left, String right) {
        String placing = IntStream.iterate(56, rank -> rank >= 0, rank -> rank - 8)
                .mapToObj(rank -> left.substring(rank, rank + 8) + right.substring(rank, rank + 8))
                .collect(Collectors.joining("/"));
        return game.rules() instanceof Conditioned<P, M> rules
                && rules.holds("mate", game.readPosition(placing + " b"), Orthodox.WHITE);
    }

    @Override
    public List<Push> moves(Pair pair) {
        return List.of(Push.values());
    }

    @Override
    public Optional<Message> refusal(Pair pair, Push push) {
        return Optional.empty();
    }

    @Override
    public Pair play(Pair pair, Push push) {
        return push == Push.JOIN
                ? new Pair(pair.left(), pair.right(), true)
                : new Pair(pair.right(), pair.left(), false);
    }

    @Override
    public Picture picture(View<Pair, Push> view) {
        Pair pair = view.position();
        Sketch sketch = new Sketch(Box.around(new Point(0, 4), 16 + GAP, 8).grown(0.2));
        double gap = pair.joined() ? 0 : GAP / 2;
        boolean mated = outcome(pair).filter(end -> end.lead(0) > 0).isPresent();
        board(sketch, "left", pair.left(), -8 - gap, mated);
        board(sketch, "right", pair.right(), gap, mated);
        moves(pair).forEach(push -> sketch.choice(Names.of(push), moveName(pair, push)));
        return sketch.finish();
    }

    /** The shapes have keys, so that the board slides along with its men. */
    private void board(Sketch sketch, String key, Bitboards position, double left, boolean mated) {
        Contour frame = Contour.rectangle(new Box(left, 0, 8, 8));
        sketch.add(new Shape(frame, Ink.fill(Role.LIGHT_SQUARE), key));
        String men = chess.placing(position);
        for (int square = 0; square < Orthodox.SQUARES; square++) {
            int file = square % 8;
            int rank = square / 8;
            Point at = new Point(left + file + 0.5, 7.5 - rank);
            String place = key + "-" + chess.name(square);
            if ((file + rank) % 2 == 0) {
                sketch.add(new Shape(Contour.rectangle(Box.around(at, 1, 1)), Ink.fill(Role.DARK_SQUARE), place));
            }
            if (men.charAt(square) != Orthodox.EMPTY) {
                sketch.piece(chess.sprite(men.charAt(square)), at, 1, place);
            }
            if (mated && men.charAt(square) == 'k') {
                sketch.over().draw(Contour.circle(at, 0.52), Ink.stroke(Role.BAD, 0.1));
            }
        }
        sketch.add(new Shape(frame, Ink.stroke(Role.WOOD_LINE, 0.05), key + "-frame"));
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("jokes.rules-joined"));
    }

    @Override
    public String writePosition(Pair pair) {
        return chess.game().writePosition(pair.left())
                + (pair.joined() ? JOINED : APART)
                + chess.game().writePosition(pair.right());
    }

    @Override
    public Pair readPosition(String text) {
        String[] boards = text.split("[|+]", -1);
        if (boards.length != 2) {
            throw new BadInput("jokes.two-boards");
        }
        return new Pair(chess.game().readPosition(boards[0]), chess.game().readPosition(boards[1]), text.contains("+"));
    }

    @Override
    public boolean caseMatters() {
        return true;
    }

    @Override
    public String writeMove(Pair pair, Push push) {
        return Names.of(push);
    }

    @Override
    public Push readMove(Pair pair, String text) {
        return Stream.of(Push.values())
                .filter(push -> Names.spells(moveName(pair, push), text))
                .findFirst()
                .orElseGet(() -> Names.constant(Push.class, text, "jokes.no-push"));
    }

    @Override
    public Message moveName(Pair pair, Push push) {
        return Message.of("jokes." + Names.of(push));
    }
}
