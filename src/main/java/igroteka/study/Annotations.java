package igroteka.study;

import igroteka.book.Mark;
import igroteka.engine.solve.Value;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.Target;
import igroteka.text.Message;
import java.util.Collection;
import java.util.List;

/** Draws over any game's picture what is the same for all games: the last move, legal moves, hints, marks and values. */
final class Annotations {
    /** With more places than this to start a move from, ringing them all is noise. */
    private static final int MOST_RINGED = 4;

    private final Picture picture;
    private final Sketch sketch;

    Annotations(Picture picture) {
        this.picture = picture;
        this.sketch = new Sketch(picture);
    }

    Picture finish() {
        return sketch.finish();
    }

    private List<Target> targets(Collection<String> picks) {
        return picks.stream()
                .distinct()
                .flatMap(pick -> picture.target(pick).stream())
                .toList();
    }

    private static Contour ring(Target target) {
        return Contour.circle(target.centre(), 0.43 * target.size());
    }

    /** A tint and a thin edge, so that the mark does not rest on colour alone. */
    void lastMove(List<String> picks) {
        targets(picks)
                .forEach(target -> sketch.draw(
                                target.outline(), Ink.fill(Role.LAST_MOVE).faded(0.45))
                        .draw(target.outline(), Ink.stroke(Role.LAST_MOVE, 0.04 * target.size())));
    }

    void selected(List<String> picks) {
        targets(picks)
                .forEach(target -> sketch.draw(
                        target.outline(),
                        Ink.fill(Role.LEGAL)
                                .edged(Role.LEGAL, 0.06 * target.size())
                                .faded(0.45)));
    }

    /** Dots where a move can end or go on; an occupied place gets a ring. */
    void destinations(Collection<String> picks) {
        for (Target target : targets(picks)) {
            if (picture.pieceOn(target.pick()).isPresent()) {
                sketch.over()
                        .draw(
                                ring(target),
                                Ink.stroke(Role.LEGAL, 0.07 * target.size()).faded(0.8));
            } else {
                sketch.over()
                        .draw(
                                Contour.circle(target.centre(), 0.15 * target.size()),
                                Ink.fill(Role.LEGAL).faded(0.8));
            }
        }
    }

    void origins(Collection<String> picks) {
        if (picks.size() <= MOST_RINGED) {
            targets(picks)
                    .forEach(target -> sketch.draw(
                            ring(target),
                            Ink.stroke(Role.LEGAL, 0.05 * target.size()).faded(0.8)));
        }
    }

    void hint(Desk.Pointer pointer) {
        List<Target> targets = targets(pointer.picks());
        for (Target target : targets) {
            Ink ink = Ink.stroke(Role.HINT, 0.08 * target.size());
            sketch.over().draw(ring(target), pointer.exact() ? ink : ink.dashes());
        }
    }

    void mark(Mark mark) {
        List<Target> targets = targets(mark.picks());
        if (targets.size() == 2) {
            sketch.over()
                    .draw(
                            Contour.arrow(
                                    targets.get(0).centre(),
                                    targets.get(1).centre(),
                                    0.14 * targets.get(0).size()),
                            Ink.fill(Role.HINT).faded(0.8));
        } else if (mark.letter().isEmpty()) {
            targets.forEach(target -> sketch.over().draw(ring(target), Ink.stroke(Role.HINT, 0.07 * target.size())));
        } else {
            targets.forEach(target -> plate(target, mark.letter()));
        }
    }

    /** A letter's plate is square, so that it is not taken for a stone or a draughtsman. */
    private void plate(Target target, String letter) {
        double side = 0.66 * target.size();
        label(
                target,
                Contour.rounded(Box.around(target.centre(), side, side), 0.1 * side),
                letter,
                Role.HINT,
                Role.INK);
    }

    /** {@code +5} wins in five plies, {@code −4} loses in four and {@code =} draws; in a scored game, the margin. */
    void value(String pick, Value value, boolean scored) {
        String sign = value.lead() > 0 ? "+" : value.lead() < 0 ? "−" : "=";
        String number = scored && value.lead() != 0
                ? String.valueOf(Math.abs(value.lead()))
                : value.plies().isPresent() ? String.valueOf(value.plies().getAsInt()) : "";
        picture.target(pick)
                .ifPresent(target -> badge(
                        target, sign + number, value.lead() > 0 ? Role.GOOD : value.lead() < 0 ? Role.BAD : Role.INK));
    }

    /** A move that is put to a vote: an arrow if it has a way to go, and its letter where it ends. */
    void candidate(List<String> picks, Message letter, Role role) {
        List<Target> targets = targets(picks);
        if (targets.isEmpty()) {
            return;
        }
        Target end = targets.get(targets.size() - 1);
        if (targets.size() > 1) {
            sketch.over()
                    .draw(
                            Contour.arrow(targets.get(0).centre(), end.centre(), 0.14 * end.size()),
                            Ink.fill(role).faded(0.8));
        }
        sketch.over()
                .draw(
                        Contour.circle(end.centre(), 0.36 * end.size()),
                        Ink.fill(role).edged(Role.PAPER, 0.04 * end.size()))
                .add(new Inscription(letter, end.centre(), 0.5 * end.size(), Role.PAPER).inBold());
    }

    private void badge(Target target, String text, Role role) {
        label(target, Contour.circle(target.centre(), 0.35 * target.size()), text, role, role);
    }

    private void label(Target target, Contour outline, String text, Role edge, Role role) {
        double size = target.size();
        sketch.over()
                .draw(outline, Ink.fill(Role.PAPER).edged(edge, 0.035 * size))
                .add(new Inscription(
                                Message.literal(text),
                                target.centre(),
                                size * (text.length() < 2 ? 0.44 : text.length() < 3 ? 0.34 : 0.26),
                                role)
                        .inBold());
    }
}
