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
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A whole number, typed or put together from the keys under the board. */
record NumberForm() implements Form {
    private static final String ERASE = "erase";
    private static final int MOST_DIGITS = 24;
    private static final List<String> DIGITS = List.of("1234567890".split(""));

    /** The side of a key, as a share of the board's width. */
    private static final double KEY = 0.1;

    @Override
    public List<String> read(String text) {
        String digits = text.replaceAll("[\\s\\u00a0\\u202f\\u2009]", "");
        if (!digits.matches("\\d{1," + MOST_DIGITS + "}")) {
            throw new BadInput("question.not-a-number", text);
        }
        return List.of(new BigInteger(digits).toString());
    }

    @Override
    public List<String> picks(List<String> answer) {
        return Stream.concat(Stream.of(answer.get(0).split("")), Stream.of(SUBMIT))
                .toList();
    }

    @Override
    public List<String> settled(List<String> picks) {
        return picks.contains(ERASE) ? picks.subList(0, Math.max(0, picks.size() - 2)) : picks;
    }

    private static String digits(List<String> picks) {
        return picks.stream().filter(DIGITS::contains).collect(Collectors.joining());
    }

    @Override
    public Offer<List<String>> offer(List<String> picks) {
        String digits = digits(picks);
        if (picks.contains(SUBMIT) && !digits.isEmpty()) {
            return new Offer<>(Optional.of(read(digits)), Set.of());
        }
        Set<String> next = new LinkedHashSet<>(DIGITS);
        if (!digits.isEmpty()) {
            next.addAll(List.of(ERASE, SUBMIT));
        }
        return new Offer<>(
                Optional.empty(), next.containsAll(picks) && digits.length() <= MOST_DIGITS ? next : Set.of());
    }

    @Override
    public Picture draw(Picture board, List<String> picks) {
        Box box = board.bounds();
        double key = KEY * box.width();
        Sketch sketch = Form.extended(board, 2.3 * KEY, DIGITS::contains);
        Box field = new Box(box.left() + 2.6 * key, box.bottom() + 0.2 * key, 7.32 * key, 0.9 * key);
        String digits = digits(picks);
        sketch.add(new Inscription(
                                Message.of("question.answer"),
                                new Point(
                                        field.left() - 0.2 * key, field.centre().y()),
                                0.5 * key,
                                Role.INK)
                        .aligned(Inscription.Align.RIGHT))
                .draw(Contour.rounded(field, 0.12 * key), Ink.fill(Role.PAPER).edged(Role.PEN, 0.04 * key))
                .write(digits, field.centre(), key * (digits.length() > MOST_DIGITS / 2 ? 0.44 : 0.65), Role.PEN);
        for (String digit : DIGITS) {
            Point centre = new Point(box.left() + (DIGITS.indexOf(digit) + 0.5) * key, box.bottom() + 1.75 * key);
            Contour outline = Contour.rounded(Box.around(centre, 0.86 * key, 0.86 * key), 0.12 * key);
            sketch.draw(outline, Ink.stroke(Role.FAINT, 0.03 * key))
                    .write(digit, centre, 0.5 * key, Role.INK)
                    .target(digit, outline, Message.literal(digit));
        }
        return sketch.choice(SUBMIT, Message.of("question.submit"))
                .choice(ERASE, Message.of("question.erase"))
                .finish();
    }

    @Override
    public Message correction(List<String> given, List<String> right) {
        BigInteger error = new BigInteger(given.get(0)).subtract(new BigInteger(right.get(0)));
        return Message.of(error.signum() > 0 ? "question.too-many" : "question.too-few", given.get(0));
    }

    /** The five that a small answer lies in, and for a large one the range of its first digit. */
    @Override
    public Optional<Message> nudge(List<String> right) {
        BigInteger answer = new BigInteger(right.get(0));
        BigInteger step = BigInteger.TEN.pow(right.get(0).length() - 1).max(BigInteger.valueOf(5));
        BigInteger least = answer.subtract(answer.mod(step));
        return Optional.of(Message.of(
                "question.hint-between", least.toString(), least.add(step).toString()));
    }
}
