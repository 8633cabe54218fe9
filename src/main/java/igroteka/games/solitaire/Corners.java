package igroteka.games.solitaire;

import igroteka.game.Fields;
import igroteka.game.View;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.art.Peg;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Map;

/** Corners as it is written and drawn. A position is rows, followed by {@code plies=7}; white moves when that is even. */
final class Corners implements TwoPlayerGame<Race> {
    private final CornersRules rules = new CornersRules();

    @Override
    public CornersRules rules() {
        return rules;
    }

    @Override
    public List<Message> explanation() {
        return List.of(
                Message.of("solitaire.rules-corners"),
                Message.of("solitaire.rules-corners-end", CornersRules.MOVES_TO_LEAVE),
                Message.of("solitaire.controls-corners"));
    }

    @Override
    public String writePosition(Race race) {
        return Cross.ROWS.write(race.white(), race.black()) + " plies=" + race.plies();
    }

    @Override
    public Race readPosition(String text) {
        String[] parts = (text.strip() + " ").split("\\s", 2);
        Fields fields = Fields.parse(parts[1], "plies");
        Race race = new Race(
                Cross.ROWS.read(parts[0], 'x'),
                Cross.ROWS.read(parts[0], 'o'),
                fields.has("plies") ? fields.number("plies", 0, CornersRules.LAST_COUNTED) : 0);
        if (Long.bitCount(race.white()) != CornersRules.PEGS || Long.bitCount(race.black()) != CornersRules.PEGS) {
            throw new BadInput("solitaire.six-each");
        }
        return race;
    }

    @Override
    public Picture picture(View<Race, Leap> view) {
        Race race = view.position();
        Sketch sketch = Cross.sketch();
        for (int player = 0; player < 2; player++) {
            long goal = CornersRules.home(1 - player);
            Ink ink = Ink.stroke(player == 0 ? Role.WHITE_PIECE : Role.BLACK_PIECE, 0.05)
                    .dashes();
            Cross.holes(goal).forEach(hole -> sketch.draw(Contour.circle(Cross.centre(hole), 0.42), ink));
        }
        sketch.note(Message.of(
                "solitaire.in-goal",
                Long.bitCount(race.white() & CornersRules.home(1)),
                Long.bitCount(race.black() & CornersRules.home(0))));
        int movesLeft = CornersRules.MOVES_TO_LEAVE - race.plies() / 2;
        if (movesLeft > 0 && (race.of(race.mover()) & CornersRules.home(race.mover())) != 0) {
            sketch.note(Message.of("solitaire.leave-home", movesLeft));
        }
        return Cross.furnish(sketch, Map.of(Peg.WHITE, race.white(), Peg.BLACK, race.black()))
                .finish();
    }
}
