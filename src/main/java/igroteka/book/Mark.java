package igroteka.book;

import igroteka.game.Typing;
import igroteka.picture.Picture;
import igroteka.picture.Target;
import igroteka.text.BadInput;
import java.util.List;

/**
 * An author's mark on a board: {@code e4} rings a place, {@code a1-h8} is an arrow, and {@code d5=А} letters a place.
 *
 * @param picks one place, or the two ends of an arrow
 */
public record Mark(List<String> picks, String letter) {
    static Mark parse(String text, Picture picture) {
        String[] parts = text.split("=", 2);
        List<String> places =
                picture.target(parts[0]).isPresent() ? List.of(parts[0]) : List.of(parts[0].split("-", 2));
        return new Mark(places.stream().map(place -> pick(place, picture)).toList(), parts.length == 2 ? parts[1] : "");
    }

    private static String pick(String place, Picture picture) {
        return Typing.spellings(place).stream()
                .filter(spelling -> picture.target(spelling).isPresent())
                .findFirst()
                .orElseThrow(() -> BadInput.unknown(
                        "engine.no-cell",
                        place,
                        picture.targets().stream().map(Target::pick).toList()));
    }
}
