package igroteka.games.seabattle;

import igroteka.game.GridLayout;
import igroteka.game.Overlay;
import igroteka.game.View;
import igroteka.picture.Box;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The board in play, with its overlays. */
final class BattlePicture {
    private static final Overlay SCENE = new Overlay("boards", Message.of("seabattle.boards"), Overlay.Kind.OPENING);
    private static final Overlay HEAT = new Overlay("heat", Message.of("seabattle.heat"), Overlay.Kind.REVEALING);
    private static final Overlay LAYOUTS =
            new Overlay("layouts", Message.of("seabattle.layouts"), Overlay.Kind.REVEALING);
    private static final Overlay ANNEXES =
            new Overlay("annexes", Message.of("seabattle.annexes"), Overlay.Kind.REVEALING);

    private static final double MARGIN = 0.6;

    private final SeaBattleRules rules;
    private final Sea sea;
    private final Optional<Scene> scene;
    private final Box board;
    private final double typeSize;

    BattlePicture(SeaBattleRules rules, Optional<Scene> scene) {
        this.rules = rules;
        this.sea = rules.sea();
        this.scene = scene;
        this.board = new GridLayout(sea.grid()).board();
        this.typeSize = 0.14 * Math.sqrt(Math.max(board.width(), board.height()));
    }

    List<Overlay> overlays() {
        return Stream.concat(scene.map(boards -> SCENE).stream(), Stream.of(HEAT, LAYOUTS, ANNEXES))
                .toList();
    }

    Picture draw(View<Knowledge, Shot> view) {
        Knowledge known = view.position();
        Optional<Scene> opening = scene.filter(boards -> view.shows(SCENE));
        boolean listing = view.shows(LAYOUTS) && known.complete() && opening.isEmpty();
        Sketch sketch = opening.map(boards -> boards.sketch(sea))
                .orElseGet(() -> new Sketch(listing ? bounds().union(listBox().grown(0.1)) : bounds()));
        Sheet sheet = new Sheet(sea, Point.ORIGIN, sketch).paper();
        if (opening.isPresent()) {
            sketch.draw(Contour.rectangle(board), Ink.fill(Role.YELLOW).faded(0.25))
                    .draw(Contour.rectangle(board), Ink.stroke(Role.PEN, 0.14));
        } else {
            sheet.coordinates(typeSize, view.shows(ANNEXES) ? 0.45 : 0.05);
        }
        boolean lost = rules.lost(known);
        List<Ship> wrecks = sea.ships(known.chart().sunk());
        if (view.shows(ANNEXES)) {
            sheet.annexes(lost ? known.example().ships() : wrecks);
        }
        if (lost) {
            known.example().ships().stream()
                    .filter(ship -> !wrecks.contains(ship))
                    .forEach(sheet::ghost);
            view.history().lastMove().ifPresent(shot -> sheet.ring(shot.square()));
        } else if (view.shows(HEAT) && known.complete()) {
            heat(sheet, known);
        }
        sheet.chart(known.chart());
        if (listing) {
            sheet.list(known.layouts().secrets(), listBox());
        }
        notes(view, wrecks).forEach(sketch::note);
        return sheet.layout()
                .targets(sketch, cell -> contents(known.chart(), sea.grid().index(cell)))
                .finish();
    }

    /** There is always room for the board's annex, so that switching it on moves nothing. */
    private Box bounds() {
        return board.grown(MARGIN)
                .union(Box.around(new Point(-MARGIN, board.bottom() + MARGIN), 2.3 * typeSize, 2.3 * typeSize));
    }

    private Box listBox() {
        double side = board.height() + 2 * MARGIN - 0.2;
        return new Box(board.right() + MARGIN, 0.1 - MARGIN, side, side);
    }

    private void heat(Sheet sheet, Knowledge known) {
        int all = known.layouts().size();
        Chart chart = known.chart();
        sea.all().minus(chart.shots()).minus(chart.plainlyEmpty(sea)).stream().forEach(square -> {
            int count = all - known.emptyAt(square).size();
            Inscription number =
                    new Inscription(Message.literal(count), sheet.centre(square), all < 1000 ? 0.4 : 0.32, Role.INK);
            sheet.sketch()
                    .draw(sheet.square(square), Ink.fill(Role.ORANGE).faded(0.55 * count / all))
                    .add(count == all ? number.inBold() : number);
        });
    }

    private List<Message> notes(View<Knowledge, Shot> view, List<Ship> wrecks) {
        Knowledge known = view.position();
        List<Message> notes = new ArrayList<>();
        Fleet afloat = rules.fleet();
        for (Ship wreck : wrecks) {
            afloat = afloat.without(wreck.length());
        }
        if (afloat.squares() > 0) {
            notes.add(Message.of("seabattle.afloat", afloat.lengths()));
        }
        notes.add(Message.of("seabattle.shots", known.chart().shots().size()));
        rules.allowedMisses().stream()
                .filter(allowed -> allowed > 0)
                .forEach(allowed -> notes.add(Message.of(
                        "seabattle.miss-count", known.chart().misses().size(), allowed)));
        if (view.shows(HEAT) || view.shows(LAYOUTS)) {
            int count = known.layouts().size();
            boolean cut = view.shows(LAYOUTS) && count > Sheet.MOST_LISTED;
            notes.add(
                    known.complete()
                            ? Message.of(cut ? "seabattle.left-cut" : "seabattle.left", count, Sheet.MOST_LISTED)
                            : Message.of("seabattle.too-many"));
        }
        return notes;
    }

    private Optional<Message> contents(Chart chart, int square) {
        return Optional.of(chart.answerAt(square).label())
                .filter(label -> chart.shots().has(square));
    }
}
