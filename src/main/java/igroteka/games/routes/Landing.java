package igroteka.games.routes;

import igroteka.engine.geometry.Cell;
import igroteka.engine.geometry.Grid;
import igroteka.picture.Contour;
import igroteka.picture.Ink;
import igroteka.picture.Inscription;
import igroteka.picture.Point;
import igroteka.picture.Role;
import igroteka.picture.Sketch;
import igroteka.text.BadInput;
import igroteka.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the tours share: a move is the square where the one piece lands, and its stops are numbered. */
final class Landing {
    private static final Pattern MOVE = Pattern.compile("(\\p{L})??(?:([a-l]\\d+)-?)?([a-l]\\d+)");

    private Landing() {}

    /** Reads {@code f3}, {@code g1-f3} or {@code Nf3}, where the piece may have any of the given letters. */
    static Cell read(Grid grid, String letters, Optional<Cell> piece, String text) {
        Matcher move = MOVE.matcher(text);
        if (!move.matches() || (move.group(1) != null && !letters.contains(move.group(1)))) {
            return grid.cell(text);
        }
        String from = move.group(2);
        if (from != null && !piece.equals(grid.find(from))) {
            throw new BadInput("tours.not-there", from);
        }
        return grid.cell(move.group(3));
    }

    static List<List<String>> picks(Grid grid, Optional<Cell> piece, Cell to) {
        List<String> click = List.of(grid.name(to));
        return piece.map(from -> List.of(click, List.of(grid.name(from), grid.name(to))))
                .orElse(List.of(click));
    }

    static void badge(Sketch sketch, Point at, int number) {
        sketch.draw(Contour.circle(at, 0.26), Ink.fill(Role.WHITE_PIECE).edged(Role.BLUE, 0.04));
        sketch.add(new Inscription(Message.literal(number), at, number < 100 ? 0.28 : 0.21, Role.BLACK_PIECE).inBold());
    }
}
