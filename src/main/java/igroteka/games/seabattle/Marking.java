package igroteka.games.seabattle;

import igroteka.engine.Rules;
import igroteka.engine.Solo;
import igroteka.engine.Tallied;
import igroteka.engine.geometry.Bits;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.engine.solve.Shortcut;
import igroteka.game.Evidence;
import igroteka.game.Fields;
import igroteka.game.Game;
import igroteka.game.GridLayout;
import igroteka.game.Offer;
import igroteka.picture.Box;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A puzzle in which squares are marked in any order. A move is a square, and playing it again rubs the mark out. */
abstract class Marking
        implements Game<Bits, Integer>, Tallied<Bits, Integer>, Shortcut<Bits, Integer>, Solo<Bits, Integer> {
    private final Sea sea;
    private final String field;

    /** The field names the marks in a written position. */
    Marking(Sea sea, String field) {
        this.sea = sea;
        this.field = field;
    }

    /** Whether more marks can solve the puzzle with such a tally; nothing leaves that to the generic search. */
    abstract Optional<Prospect<Integer>> completion(Bits marks, Aim.Tally tally, Budget budget);

    /** The prospect of a puzzle in which these squares, if there are any, are the way forward. */
    static Optional<Prospect<Integer>> towards(Optional<Bits> squares) {
        return Optional.of(
                squares.map(next -> Prospect.<Integer>of(true).by(next.next(0))).orElse(Prospect.of(false)));
    }

    final Sea sea() {
        return sea;
    }

    @Override
    public Rules<Bits, Integer> rules() {
        return this;
    }

    @Override
    public Bits start() {
        return Bits.EMPTY;
    }

    @Override
    public int tally(Bits marks) {
        return marks.size();
    }

    @Override
    public List<Integer> moves(Bits marks) {
        return sea.all().minus(marks).stream().boxed().toList();
    }

    @Override
    public Optional<Message> refusal(Bits marks, Integer square) {
        return Optional.empty();
    }

    @Override
    public Bits play(Bits marks, Integer square) {
        return marks.has(square) ? marks.without(square) : marks.with(square);
    }

    @Override
    public Optional<Prospect<Integer>> prospect(Bits marks, Aim aim, int moves, Budget budget) {
        Aim.Tally wanted = aim instanceof Aim.Tally tally ? tally : new Aim.Tally(0, Aim.UNLIMITED);
        return aim instanceof Aim.Tally || aim.equals(Aim.win(0))
                ? completion(
                        marks, new Aim.Tally(wanted.least(), Math.min(wanted.most(), marks.size() + moves)), budget)
                : Optional.empty();
    }

    @Override
    public Offer<Integer> offer(Bits marks, List<String> picks) {
        return Offer.among(sea.all().stream().boxed().toList(), square -> List.of(List.of(sea.name(square))), picks);
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public String writePosition(Bits marks) {
        return Fields.write(field, sea.grid().names(sea.grid().cells(marks)));
    }

    @Override
    public Bits readPosition(String text) {
        return sea.grid().bits(Fields.parse(text, field).cells(field, sea.grid()));
    }

    @Override
    public String writeMove(Bits marks, Integer square) {
        return sea.name(square);
    }

    @Override
    public Integer readMove(Bits marks, String text) {
        return sea.square(text);
    }

    /** The board, with a target on every square, and so much empty room on its right. */
    final Sheet sheet(Bits marks, double room) {
        Box board = new GridLayout(sea.grid()).board();
        double type = 0.14 * Math.sqrt(Math.max(board.width(), board.height()));
        Box bounds = Box.spanning(
                new Point(-0.2 - 1.3 * type, -0.15),
                new Point(board.right() + 0.15 + room, board.bottom() + 0.25 + type));
        Sheet sheet = new Sheet(sea, Point.ORIGIN, new Sketch(bounds)).paper().coordinates(type, 0.05);
        sheet.layout()
                .targets(
                        sheet.sketch(),
                        cell -> Optional.of(Message.of("seasearch.marked"))
                                .filter(word -> marks.has(sea.grid().index(cell))));
        return sheet;
    }

    /** Numbered boards as the evidence for a fact. */
    static Evidence gallery(Message method, List<Picture> boards) {
        List<Evidence.Sample> samples = IntStream.range(0, boards.size())
                .mapToObj(i -> new Evidence.Sample(Message.literal(i + 1), () -> boards.get(i), ""))
                .toList();
        return new Evidence(method, List.of(new Evidence.Group(Message.of("seasearch.found"), samples)));
    }
}
