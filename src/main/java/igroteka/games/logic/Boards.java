package igroteka.games.logic;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.game.GridLayout;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Picture;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.picture.Sprite;
import igroteka.picture.art.ChessMan;
import igroteka.text.Message;
import igroteka.text.Names;
import java.util.List;
import java.util.Optional;

/** What the pictures of these games have in common. */
final class Boards {
    private Boards() {}

    /** A pennant on the square that the piece is to reach. */
    static void flag(Sketch sketch, Point centre) {
        Point top = centre.plus(-0.22, -0.36);
        sketch.draw(Contour.line(top, top.plus(0, 0.72)), Ink.stroke(Role.BLACK_PIECE, 0.05))
                .draw(
                        Contour.polygon(List.of(top, top.plus(0.54, 0.19), top.plus(0, 0.38))),
                        Ink.fill(Role.RED).edged(Role.BLACK_PIECE, 0.03));
    }

    /** Finishes a board on which one piece stands, or none yet. */
    static Picture withPiece(GridLayout layout, Sketch sketch, Sprite sprite, Optional<Cell> at) {
        at.ifPresent(cell -> layout.piece(sketch, sprite, cell));
        return layout.targets(sketch, cell -> at.filter(cell::equals).map(here -> Message.of("logic.piece")))
                .finish();
    }

    /** Puts a man on the board, and records how a screen reader names his square. */
    static Message man(GridLayout layout, Sketch sketch, ChessMan man, int side, Cell cell) {
        layout.piece(sketch, man.of(side == 0), cell);
        return Message.of(
                "logic.man." + Names.of(man), TurnGame.COLOURS.get(side).label());
    }

    /** A move of the only piece is a click on where it goes, or a drag. */
    static List<List<String>> clickOrDrag(Grid grid, Cell from, Cell to) {
        return List.of(List.of(grid.name(to)), grid.names(List.of(from, to)));
    }

    /** The square on which a move such as {@code b1-d1} or {@code d1} ends. */
    static Cell destination(Grid grid, String move) {
        return grid.cell(move.substring(move.lastIndexOf('-') + 1));
    }
}
