package igroteka.games.company;

import igroteka.engine.Outcome;
import igroteka.engine.Rules;
import igroteka.engine.Solo;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.Game;
import igroteka.game.GridLayout;
import igroteka.game.Offer;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A board to look at. The position and the move are both the name of the square that the reader has picked. */
final class Exhibit implements Game<String, String>, Rules<String, String>, Solo<String, String> {
    private static final String NOTHING = "none";

    /**
     * What is on show.
     *
     * @param visitor the man that is put on an empty square when it is picked
     * @param furniture whatever is drawn between the squares and the men
     */
    record Board(Box bounds, List<Spot> spots, Optional<Sprite> visitor, Consumer<Sketch> furniture) {}

    private final String name;
    private final Board board;

    Exhibit(String name, Board board) {
        this.name = name;
        this.board = board;
    }

    private Optional<Spot> spot(String square) {
        return board.spots().stream().filter(spot -> spot.name().equals(square)).findFirst();
    }

    private List<String> squares() {
        return board.spots().stream().map(Spot::name).toList();
    }

    private List<String> reach(String picked) {
        return spot(picked).map(Spot::reach).orElse(List.of());
    }

    @Override
    public Rules<String, String> rules() {
        return this;
    }

    @Override
    public String start() {
        return NOTHING;
    }

    @Override
    public Optional<Outcome> outcome(String picked) {
        return Optional.empty();
    }

    @Override
    public Optional<Message> refusal(String picked, String square) {
        return Optional.empty();
    }

    @Override
    public String play(String picked, String square) {
        return square;
    }

    @Override
    public String writePosition(String picked) {
        return picked;
    }

    @Override
    public String readPosition(String text) {
        return text.equals(NOTHING) ? text : readMove(NOTHING, text);
    }

    @Override
    public String writeMove(String picked, String square) {
        return square;
    }

    @Override
    public String readMove(String picked, String text) {
        return spot(text)
                .orElseThrow(() -> BadInput.unknown("engine.no-cell", text, squares()))
                .name();
    }

    @Override
    public Offer<String> offer(String picked, List<String> picks) {
        return Offer.among(squares(), square -> picks(picked, square), picks);
    }

    @Override
    public boolean marksFirstPicks() {
        return false;
    }

    @Override
    public Picture picture(View<String, String> view) {
        Sketch sketch = new Sketch(board.bounds());
        for (Spot spot : board.spots()) {
            sketch.draw(
                            spot.outline(),
                            Ink.fill(spot.dark() ? Role.DARK_SQUARE : Role.LIGHT_SQUARE)
                                    .edged(Role.WOOD_LINE, 0.015))
                    .target(
                            spot.name(),
                            spot.outline(),
                            GridLayout.spoken(spot.name(), spot.man().map(man -> spot.story())));
        }
        board.furniture().accept(sketch);
        List<String> reach = reach(view.position());
        for (Spot spot : board.spots()) {
            boolean picked = spot.name().equals(view.position());
            spot.man()
                    .or(() -> board.visitor().filter(visitor -> picked))
                    .ifPresent(man -> sketch.piece(man, spot.centre(), 0.95, spot.name()));
            if (reach.contains(spot.name())) {
                sketch.over()
                        .draw(
                                Contour.circle(spot.centre(), 0.17),
                                Ink.fill(Role.BLUE).edged(Role.WHITE_PIECE, 0.04));
            }
            if (picked) {
                sketch.note(spot.story());
            }
        }
        return sketch.finish();
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("company.about-" + name), Message.of("company.controls"));
    }

    @Override
    public List<Fact<String>> facts() {
        Message method = Message.of("company.method");
        return List.of(
                new Fact<>(
                        "squares", (picked, budget) -> Finding.of(board.spots().size(), method)),
                new Fact<>("reach", (picked, budget) -> Finding.of(reach(picked).size(), method)));
    }
}
