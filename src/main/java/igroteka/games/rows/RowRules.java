package igroteka.games.rows;

import igroteka.engine.Outcome;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The first row ends the game. Switches say who gains by it and which signs a player may put. */
class RowRules extends MarkRules {
    private static final Optional<Outcome> DRAW = Optional.of(Outcome.draw(Message.of("rows.full")));

    /** What a row does. */
    enum Row {
        /** It wins for the player who completes it. */
        WINS,
        /** It loses for the player who completes it. */
        LOSES,
        /** A row of either sign wins for the first player, and a full board without one for the second. */
        WANTED
    }

    private final Row row;
    private final boolean wild;

    RowRules(Board board, Marks start, Row row, boolean wild) {
        super(board, start);
        this.row = row;
        this.wild = wild;
    }

    @Override
    boolean wild() {
        return wild;
    }

    @Override
    Message goal() {
        return Message.of("rows.goal-" + Names.of(row), board.length());
    }

    @Override
    public Optional<Outcome> outcome(Marks marks) {
        if (board.hasRow(marks.crosses())) {
            return Optional.of(afterRow(marks, Sign.CROSS));
        }
        if (board.hasRow(marks.noughts())) {
            return Optional.of(afterRow(marks, Sign.NOUGHT));
        }
        if (!full(marks)) {
            return Optional.empty();
        }
        return row == Row.WANTED ? Optional.of(Outcome.win(1, Message.of("rows.full"))) : DRAW;
    }

    private Outcome afterRow(Marks marks, Sign sign) {
        int builder = wild ? 1 - marks.mover() : sign.player();
        Message built = Message.of(sign == Sign.CROSS ? "rows.row-x" : "rows.row-o", board.length());
        return switch (row) {
            case WINS -> Outcome.win(builder, built);
            case LOSES -> Outcome.win(1 - builder, Message.of("rows.row-loses", built));
            case WANTED -> Outcome.win(0, built);
        };
    }

    @Override
    Optional<Message> diagnosis(Marks marks) {
        if (outcome(marks).isPresent() || row == Row.WANTED) {
            return Optional.empty();
        }
        if (row == Row.LOSES) {
            return Optional.of(Message.of("rows.slip-safe-cells"));
        }
        Sign sign = Sign.of(marks.mover());
        return (wild ? Stream.of(Sign.values()) : Stream.of(sign))
                .flatMap(any -> board.names(board.completions(marks, any)).stream())
                .findFirst()
                .map(cell -> Message.of(wild ? "rows.slip-gift" : "rows.slip-block", cell))
                .or(() -> wild ? Optional.empty() : fork(marks, sign));
    }

    /** The forced answer to a lone threat, or else a free move, that makes two threats at once. */
    private Optional<Message> fork(Marks marks, Sign sign) {
        List<String> threats = board.names(board.completions(marks, sign.other()));
        for (Move move : moves(marks)) {
            String cell = board.name(move.cell());
            if (threats.isEmpty() || threats.equals(List.of(cell))) {
                List<String> prongs = board.names(board.completions(play(marks, move), sign));
                if (prongs.size() > 1) {
                    return Optional.of(Message.of("rows.slip-fork", cell, prongs.get(0), prongs.get(1)));
                }
            }
        }
        return threats.size() == 1 ? Optional.of(Message.of("rows.slip-lone", threats.get(0))) : Optional.empty();
    }
}
