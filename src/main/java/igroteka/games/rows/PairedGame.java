package igroteka.games.rows;

import igroteka.game.Fact;
import igroteka.game.Overlay;
import igroteka.game.Strategy;
import igroteka.game.View;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** The plain game with a pairing, which can be drawn on the board and which the computer can follow. */
final class PairedGame extends RowGame {
    private static final Overlay PAIRS = new Overlay("pairs", Message.of("rows.overlay-pairs"), Overlay.Kind.PLAIN);

    private final Pairing pairing;

    PairedGame(Board board, Pairing pairing) {
        super(new RaceRules(board, Marks.empty(0)));
        this.pairing = pairing;
    }

    @Override
    public List<Overlay> overlays() {
        return List.of(PAIRS);
    }

    @Override
    void drawOverlays(Sketch sketch, View<Marks, Move> view) {
        if (view.shows(PAIRS)) {
            pairing.draw(sketch);
        }
    }

    @Override
    public List<Strategy<Marks, Move>> strategies() {
        return List.of(new Strategy<>("pairing", Message.of("rows.pairing"), pairing::reply));
    }

    @Override
    public List<Fact<Marks>> facts() {
        Fact<Marks> unguarded = new Fact<>(
                "unguarded",
                (marks, budget) -> new RowFacts(this).rows(marks, pairing.unguarded(), "rows.method-unguarded"));
        return Stream.concat(super.facts().stream(), Stream.of(unguarded)).toList();
    }
}
