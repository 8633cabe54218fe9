package igroteka.book;

import igroteka.game.Offer;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One of several answers, drawn as plates under the board.
 *
 * @param labels what the reader sees for each value, in the author's order
 */
record ChoiceForm(Map<String, String> labels) implements Form {
    /** The height of a plate with its gap, as a share of the board's width. */
    private static final double ROW = 0.115;

    /** How many letters of the usual size fit on a plate; a longer label makes all of them smaller. */
    private static final double LETTERS = 28;

    private List<String> values() {
        return List.copyOf(labels.keySet());
    }

    /** A choice is named by its value, by its label, or by its number in the list. */
    @Override
    public List<String> read(String text) {
        String typed = Names.fold(text.strip());
        return values().stream()
                .filter(typed::equals)
                .findFirst()
                .or(() -> values().stream()
                        .filter(value -> typed.equals(Names.fold(label(value))) || typed.equals(number(value)))
                        .findFirst())
                .map(List::of)
                .orElseThrow(() -> new BadInput("question.no-choice", text, values()));
    }

    private String label(String value) {
        return labels.getOrDefault(value, value);
    }

    /** Where the choices are numbers themselves, numbering them would only confuse. */
    private String number(String value) {
        return values().stream().anyMatch(other -> label(other).matches("\\d+"))
                ? label(value)
                : String.valueOf(values().indexOf(value) + 1);
    }

    @Override
    public Message name(List<String> answer) {
        return Message.literal(label(answer.get(0)));
    }

    @Override
    public List<String> picks(List<String> answer) {
        return answer;
    }

    @Override
    public Offer<List<String>> offer(List<String> picks) {
        return Offer.among(values().stream().map(List::of).toList(), List::of, picks);
    }

    @Override
    public Picture draw(Picture board, List<String> picks) {
        Box box = board.bounds();
        double row = ROW * box.width();
        int longest = labels.values().stream().mapToInt(String::length).max().orElseThrow();
        Sketch sketch = Form.extended(board, ROW * (labels.size() + 0.2), labels::containsKey);
        for (String value : values()) {
            Box plate = Box.around(
                    new Point(box.centre().x(), box.bottom() + (values().indexOf(value) + 0.7) * row),
                    0.98 * box.width(),
                    0.84 * row);
            Contour outline = Contour.rounded(plate, 0.15 * row);
            String text = number(value).equals(label(value)) ? label(value) : number(value) + ". " + label(value);
            sketch.draw(outline, Ink.stroke(Role.FAINT, 0.03 * row))
                    .target(value, outline, Message.literal(text))
                    .over()
                    .add(new Inscription(
                                    Message.literal(text),
                                    new Point(
                                            plate.left() + 0.3 * row,
                                            plate.centre().y()),
                                    0.42 * row * Math.min(1, LETTERS / longest),
                                    Role.INK)
                            .aligned(Inscription.Align.LEFT));
        }
        return sketch.finish();
    }

    @Override
    public Message correction(List<String> given, List<String> right) {
        return Message.of("question.wrong-choice", name(given));
    }

    /** Strikes out one wrong choice, unless that would leave only the right one. */
    @Override
    public Optional<Message> nudge(List<String> right) {
        return values().stream()
                .filter(value -> labels.size() > 2 && !right.contains(value))
                .findFirst()
                .map(wrong -> Message.of("question.hint-not", label(wrong)));
    }
}
