package igroteka.book;

import igroteka.game.Offer;
import igroteka.picture.Box;
import igroteka.picture.Picture;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** How one kind of answer is given, drawn and corrected. An answer is a list of words in one fixed spelling. */
sealed interface Form permits NumberForm, ChoiceForm, SquaresForm {
    /** The pick that hands an answer in. */
    String SUBMIT = "submit";

    /** An answer as a reader or an author types it, or as a fact gives it. */
    List<String> read(String text);

    default String write(List<String> answer) {
        return String.join(",", answer);
    }

    default Message name(List<String> answer) {
        return Message.literal(write(answer));
    }

    /** The picks that give an answer. */
    List<String> picks(List<String> answer);

    Offer<List<String>> offer(List<String> picks);

    /** The picks without those that later ones have taken back. */
    default List<String> settled(List<String> picks) {
        return picks;
    }

    /** The board with the answer that the picks have begun or finished. */
    Picture draw(Picture board, List<String> picks);

    /** What is wrong with an answer, without giving the right one away. */
    Message correction(List<String> given, List<String> right);

    /** A hint that narrows the answer down. */
    Optional<Message> nudge(List<String> right);

    /**
     * The board with a blank strip under it, whose height is a share of the board's width. Its places stay, for marks
     * and for a screen reader, unless the form has picks of its own by their names.
     */
    static Sketch extended(Picture board, double share, Predicate<String> own) {
        Box box = board.bounds();
        return new Sketch(new Picture(
                new Box(box.left(), box.top(), box.width(), box.height() + share * box.width()),
                board.ground(),
                board.pieces(),
                board.over(),
                board.targets().stream()
                        .filter(target -> !own.test(target.pick()))
                        .toList(),
                List.of(),
                List.of()));
    }
}
