package igroteka.games.seabattle;

import igroteka.game.GridLayout;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One player's view of a battle: the board that they work on is large, and their own fleet stands small beside it. */
final class DuelPicture {
    private final DuelRules rules;
    private final Theatre theatre;
    private final DockPicture frame;

    DuelPicture(DuelRules rules) {
        this.rules = rules;
        this.theatre = rules.theatre();
        this.frame = new DockPicture(theatre);
    }

    Picture draw(View<Duel, Order> view) {
        Waters own = view.position().of(view.viewer());
        Waters enemy = view.position().of(1 - view.viewer());
        if (!own.ready()) {
            return frame.placing(Message.of("seabattle.own-board"), own.ships(), view.picks())
                    .choice(Names.of(Order.Signal.RANDOM), Message.of("seaduel.random"))
                    .choice(Names.of(Order.Signal.READY), Message.of("seaduel.ready"))
                    .note(Message.of(
                            "seaduel.placed",
                            own.ships().size(),
                            theatre.units().size()))
                    .finish();
        }
        Sheet sheet = frame.sheet(Message.of("seabattle.enemy-board"));
        Sketch sketch = sheet.sketch();
        enemy.ships().stream()
                .filter(ship -> !enemy.chart().sunk().meets(ship.squares()))
                .forEach(sheet::ghost);
        boolean numbered = rules.salvos() && enemy.ships().isEmpty();
        if (numbered) {
            sheet.salvos(enemy.reports());
        } else {
            lastShots(sheet, enemy);
            sheet.chart(enemy.chart(), theatre.straight());
        }
        Box rest = ownBoard(sketch, own);
        if (rules.salvos()) {
            log(sketch, enemy.reports(), rest);
            sketch.note(Message.of("seaduel.aimed", view.picks().size(), rules.shotsDue(view.position())));
        } else {
            frame.heading(sketch, Message.of("seaduel.to-sink"), rest.top());
            frame.shelves(
                    sketch, theatre.without(theatre.sea().ships(enemy.chart().sunk())), rest, false);
        }
        return sheet.layout()
                .targets(sketch, cell -> contents(enemy, theatre.sea().grid().index(cell)))
                .note(Message.of("seaduel.afloat", rules.afloat(own), rules.afloat(enemy)))
                .finish();
    }

    private static void lastShots(Sheet sheet, Waters waters) {
        waters.lastReport()
                .ifPresent(report -> report.squares().stream()
                        .forEach(square -> sheet.sketch()
                                .draw(
                                        sheet.square(square),
                                        Ink.fill(Role.LAST_MOVE).faded(0.6))
                                .draw(sheet.square(square), Ink.stroke(Role.INK, 0.05))));
    }

    /** Draws it at the top of the column, and returns the rest of the column. */
    private Box ownBoard(Sketch sketch, Waters own) {
        Box whole = new GridLayout(theatre.sea().grid()).board();
        Sheet small = new Sheet(theatre.sea(), Point.ORIGIN, new Sketch(whole))
                .paper()
                .land(theatre.land());
        lastShots(small, own);
        own.ships().forEach(small::ship);
        small.chart(own.chart(), theatre.straight());
        Box column = frame.column();
        double height = Math.min(column.width() * whole.height() / whole.width(), column.height() / 2);
        frame.heading(sketch, Message.of("seabattle.own-board"), 0);
        sketch.inset(small.sketch().finish(), new Box(column.left(), 0, column.width(), height));
        double top = height + 2 * frame.type();
        return new Box(column.left(), top, column.width(), Math.max(1, column.height() - top));
    }

    /** The salvos that struck something; the others are dots on the board already. */
    private void log(Sketch sketch, List<Report> reports, Box box) {
        sketch.add(new Inscription(
                Message.of("seaduel.log"),
                new Point(box.centre().x(), box.top() - frame.type()),
                0.74 * frame.type(),
                Role.PEN));
        List<String> lines = IntStream.range(0, reports.size())
                .filter(i -> reports.get(i).struck() > 0)
                .mapToObj(i -> (i + 1) + ") " + reports.get(i).hits() + " / "
                        + reports.get(i).sunk())
                .toList();
        int rows = Math.max((lines.size() + 1) / 2, (int) Math.ceil(box.height() / (1.2 * frame.type())));
        double step = box.height() / rows;
        for (int i = 0; i < lines.size(); i++) {
            int column = i / rows;
            Point at = new Point(box.left() + column * box.width() / 2, box.top() + (i % rows + 0.5) * step);
            sketch.add(new Inscription(Message.literal(lines.get(i)), at, 0.76 * step, Role.INK)
                    .aligned(Inscription.Align.LEFT));
        }
    }

    private Optional<Message> contents(Waters enemy, int square) {
        return enemy.reports().stream()
                .filter(report -> report.squares().has(square))
                .findFirst()
                .map(report -> rules.salvos()
                        ? report.words()
                        : enemy.chart().answerAt(square).label());
    }
}
