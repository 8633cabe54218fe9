package igroteka.games.codes;

import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What tells the two games apart: their words, and how a symbol and an answer are drawn. */
enum Look {
    NOTEBOOK,
    PEGS;

    private static final List<Role> COLOURS = List.of(
            Role.RED,
            Role.YELLOW,
            Role.BLUE,
            Role.GREEN,
            Role.WHITE_PIECE,
            Role.BLACK_PIECE,
            Role.ORANGE,
            Role.VIOLET,
            Role.PINK,
            Role.BROWN);
    private static final Set<Role> PALE = Set.of(Role.YELLOW, Role.WHITE_PIECE, Role.ORANGE, Role.PINK);

    Message say(String key, Object... arguments) {
        return Message.of("codes." + Names.of(this) + "." + key, arguments);
    }

    Message name(Answer answer) {
        return say("answer", answer.bulls(), answer.cows());
    }

    /** Reads an answer as {@link #name} writes it: on the peg board «б» is a white pin, not a bull. */
    Answer read(Codes codes, String text) {
        return codes.readAnswer(
                this == NOTEBOOK
                        ? text
                        : text.replace('ч', 'b').replace('б', 'c').replace('w', 'c'));
    }

    Message name(Code question, Answer answer) {
        return Message.of("codes.clue", question.toString(), name(answer));
    }

    Message name(int symbol) {
        return this == NOTEBOOK
                ? Message.literal(Code.digit(symbol))
                : Message.of("codes.colour." + Code.digit(symbol));
    }

    Message cracked(Notes notes) {
        return say("cracked", notes.last().question().toString(), notes.asked());
    }

    /** Names the answers that cannot all be true, if there are such. */
    Optional<Message> contradiction(Codes codes, Notes notes) {
        List<Message> names = codes.conflict(notes).stream()
                .map(clue -> name(clue.question(), clue.answer()))
                .toList();
        return names.isEmpty() ? Optional.empty() : Optional.of(say("contradiction", names));
    }

    /** What the last question has given. */
    Optional<Message> remark(Codes codes, Notes notes) {
        if (notes.asked() == 0 || notes.cracked() || notes.left() == 0) {
            return Optional.empty();
        }
        int before = notes.asked() == 1 ? codes.all().size() : notes.counts().get(notes.asked() - 2);
        String key = before > notes.left() ? "narrowed" : before == 1 ? "known" : "wasted";
        return Optional.of(say(key, name(notes.last().question(), notes.last().answer()), before, notes.left()));
    }

    Message rules(Codes codes) {
        return say(codes.repeats() ? "rules-repeats" : "rules", codes.length(), codes.symbols());
    }

    /** A digit in ballpoint, or a peg that bears its colour's number. */
    void symbol(Sketch sketch, int symbol, Point at, double size) {
        Message digit = Message.literal(Code.digit(symbol));
        if (this == NOTEBOOK) {
            sketch.add(new Inscription(digit, at, size, Role.PEN));
        } else {
            Role colour = COLOURS.get(symbol);
            sketch.draw(Contour.circle(at, size * 0.47), Ink.fill(colour).edged(Role.INK, size * 0.04));
            sketch.add(
                    new Inscription(digit, at, size * 0.62, PALE.contains(colour) ? Role.BLACK_PIECE : Role.WHITE_PIECE)
                            .inBold());
        }
    }

    /** A bull or a cow: a head in the notebook, a black or a white pin on the peg board. */
    void mark(Sketch sketch, boolean bull, Point at, double size) {
        if (this == NOTEBOOK) {
            sketch.piece(bull ? Cattle.BULL : Cattle.COW, at, size, "");
        } else {
            sketch.draw(
                    Contour.circle(at, size * 0.28),
                    Ink.fill(bull ? Role.BLACK_PIECE : Role.WHITE_PIECE).edged(Role.GREY, size * 0.05));
        }
    }
}
