package igroteka.games.seabattle;

import igroteka.engine.History;
import igroteka.engine.Outcome;
import igroteka.engine.geometry.Bits;
import igroteka.engine.geometry.Size;
import igroteka.engine.solve.Aim;
import igroteka.engine.solve.Budget;
import igroteka.engine.solve.Prospect;
import igroteka.game.Fact;
import igroteka.game.Finding;
import igroteka.game.View;
import igroteka.picture.Picture;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Drawing a ship of so many squares. Turned and flipped copies are one solution. */
final class Shipyard extends Marking {
    private final int squares;

    Shipyard(int squares) {
        super(new Sea(new Size(squares, squares)), "squares");
        this.squares = squares;
    }

    private Stream<Bits> ships() {
        return Polyomino.all(squares).stream().flatMap(shape -> shape.places(sea().grid()));
    }

    private Polyomino shape(Bits marks) {
        return new Polyomino(sea().grid().cells(marks));
    }

    @Override
    public Optional<Outcome> outcome(Bits marks) {
        if (marks.size() < squares) {
            return Optional.empty();
        }
        return Optional.of(
                Polyomino.all(squares).contains(shape(marks))
                        ? Outcome.solved(Message.of("seasearch.launched"))
                        : Outcome.failed(Message.of("seasearch.falls-apart")));
    }

    @Override
    Optional<Prospect<Integer>> completion(Bits marks, Aim.Tally tally, Budget budget) {
        return towards(ships().filter(ship -> ship.hasAll(marks) && tally.least() <= squares && squares <= tally.most())
                .findFirst()
                .map(ship -> ship.minus(marks)));
    }

    @Override
    public String solution(History<Bits, Integer> history) {
        Bits marks = history.position();
        return marks.isEmpty()
                ? writePosition(marks)
                : writePosition(sea().grid().bits(shape(marks).canonical().cells()));
    }

    @Override
    public List<Message> explanation() {
        return List.of(Message.of("seasearch.yard-rules", squares), Message.of("seasearch.controls"));
    }

    @Override
    public Picture picture(View<Bits, Integer> view) {
        Bits marks = view.position();
        Sheet sheet = sheet(marks, 0);
        if (outcome(marks)
                .flatMap(end -> end.winner().stream().boxed().findFirst())
                .isPresent()) {
            sheet.ship(sea().ship(marks));
        } else {
            marks.stream().forEach(square -> sheet.ship(sea().ship(Bits.EMPTY.with(square))));
        }
        return sheet.sketch()
                .note(Message.of("seasearch.squares", marks.size(), squares))
                .finish();
    }

    @Override
    public List<Fact<Bits>> facts() {
        return List.of(
                new Fact<>(
                        "solutions",
                        (marks, budget) ->
                                shapes(Polyomino.all(squares).stream().map(Polyomino::canonical))),
                new Fact<>("turned", (marks, budget) -> shapes(Polyomino.all(squares).stream())),
                new Fact<>(
                        "up-to",
                        (marks, budget) -> shapes(IntStream.rangeClosed(1, squares)
                                .boxed()
                                .flatMap(count -> Polyomino.all(count).stream())
                                .map(Polyomino::canonical))));
    }

    private Finding shapes(Stream<Polyomino> found) {
        List<Ship> ships = found.distinct()
                .map(shape -> sea().ship(sea().grid().bits(shape.cells())))
                .toList();
        return Finding.of(
                ships.size(),
                () -> gallery(
                        Message.of("seasearch.method-shapes"),
                        ships.stream()
                                .map(ship -> Sheet.pattern(sea(), List.of(ship), Bits.EMPTY))
                                .toList()));
    }
}
